#include "textoverlay.h"

#include "language.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>

#include <array>

namespace tickwork {

namespace {

constexpr int edgeMargin = 8;
constexpr qsizetype longestText = 4000;

/// 0, 1 or 2: from the left, and from the top.
int columnOf(Anchor anchor)
{
    return static_cast<int>(anchor) % 3;
}

int rowOf(Anchor anchor)
{
    return static_cast<int>(anchor) / 3 % 3;
}

float inUnitRange(float value)
{
    return value > 0 ? std::min(value, 1.0F) : 0;
}

QImage paintText(const Text& text, QSize room, double pixelRatio)
{
    const TextStyle& style = text.style;
    QFont font;
    font.setPixelSize(qRound((style.size > 4 ? std::min(style.size, 400.0F) : 4) * pixelRatio));
    constexpr std::array alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    const int flags = static_cast<int>(alignments[static_cast<std::size_t>(columnOf(style.anchor))]) | Qt::TextWordWrap;
    const QString words = Language::ofGameText(text.text.substr(0, 4 * longestText)).left(longestText);
    const QSize size = QFontMetrics(font).boundingRect(QRect({}, room), flags, words).size().boundedTo(room);

    const int shadow = std::max(qRound(pixelRatio), 1);
    QImage image(size.expandedTo({1, 1}) + QSize(shadow, shadow), QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setOpacity(inUnitRange(style.color.a));
    // The shadow keeps light text readable over a light scene.
    painter.setPen(QColor(0, 0, 0, 200));
    painter.drawText(QRect({shadow, shadow}, size), flags, words);
    painter.setPen(
        QColor::fromRgbF(inUnitRange(style.color.r), inUnitRange(style.color.g), inUnitRange(style.color.b)));
    painter.drawText(QRect({}, size), flags, words);
    return image;
}

} // namespace

void TextOverlay::refresh(Label& label, const Text& text, QSize viewSize, double pixelRatio)
{
    // Where it stands has no bearing on its picture.
    label.text.place = text.place;
    label.text.style.offset = text.style.offset;
    if (label.text.text == text.text && label.text.style == text.style && label.viewSize == viewSize &&
        label.pixelRatio == pixelRatio)
        return;
    const int margins = qRound(2 * edgeMargin * pixelRatio);
    const QImage image = paintText(text, (viewSize - QSize(margins, margins)).expandedTo({1, 1}), pixelRatio);
    label.text = text;
    label.viewSize = viewSize;
    label.pixelRatio = pixelRatio;
    label.size = image.size();
    gl().glBindTexture(GL_TEXTURE_2D, label.texture.name());
    gl().glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      image.constBits());
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void TextOverlay::draw(const RenderFrame& frame, std::span<const Text> notes, double pixelRatio)
{
    const QSize size(frame.width, frame.height);
    const std::span<const Text> texts = frame.scene.texts().first(std::min(frame.scene.texts().size(), mostTexts));
    m_labels.resize(texts.size() + notes.size());
    if (m_labels.empty())
        return;
    if (!m_program)
        m_program = buildProgram("text");

    const auto stackOf = [](std::array<int, 9>& stacks, const Label& label) -> int& {
        return stacks[static_cast<std::size_t>(label.text.style.anchor) % stacks.size()];
    };
    std::array<int, 9> heights{};
    for (std::size_t i = 0; i < m_labels.size(); ++i) {
        refresh(m_labels[i], i < texts.size() ? texts[i] : notes[i - texts.size()], size, pixelRatio);
        stackOf(heights, m_labels[i]) += m_labels[i].text.place ? 0 : m_labels[i].size.height();
    }

    m_program->bind();
    gl().glBindVertexArray(m_array.name());
    gl().glEnable(GL_BLEND);
    gl().glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const int margin = qRound(edgeMargin * pixelRatio);
    std::array<int, 9> filled{};
    const auto firstNote = m_labels.end() - std::ssize(notes);
    for (auto each = m_labels.begin(); each != m_labels.end(); ++each) {
        Label& label = *each;
        const Anchor anchor = label.text.style.anchor;
        const glm::vec2 view(size.width(), size.height());
        const glm::vec2 sides(label.size.width(), label.size.height());
        // From the top left corner, in device pixels.
        glm::vec2 corner;
        if (const std::optional<TextPlace>& place = label.text.place) {
            const glm::vec4 point = frame.projection * frame.view * glm::vec4(place->position, 1);
            label.box = {};
            if (!(std::abs(point.z) <= point.w))
                continue;
            corner = (glm::vec2(point.x, -point.y) / point.w + 1.0F) / 2.0F * view -
                     sides * glm::vec2(columnOf(anchor), rowOf(anchor)) / 2.0F;
        } else {
            corner = {margin + (size.width() - 2 * margin - label.size.width()) * columnOf(anchor) / 2,
                      margin + (size.height() - 2 * margin - stackOf(heights, label)) * rowOf(anchor) / 2 +
                          stackOf(filled, label)};
            stackOf(filled, label) += label.size.height();
        }
        corner = glm::round(corner + label.text.style.offset * glm::vec2(pixelRatio, -pixelRatio));
        label.box = label.text.place || !(glm::length(corner) < 1e6F)
                        ? QRect()
                        : QRect(QPointF(corner.x, corner.y).toPoint(), label.size);
        // A note that would overprint another text moves towards the middle, until it is clear of them all.
        for (auto other = m_labels.begin(); each >= firstNote && other != each;) {
            if (!label.box.intersects(other->box)) {
                ++other;
                continue;
            }
            rowOf(anchor) == 0 ? label.box.moveTop(other->box.bottom() + 1)
                               : label.box.moveBottom(other->box.top() - 1);
            corner.y = static_cast<float>(label.box.top());
            other = m_labels.begin();
        }
        if (!glm::all(glm::lessThan(corner, view)) || !glm::all(glm::greaterThan(corner, -sides)))
            continue;
        gl().glViewport(static_cast<int>(corner.x), static_cast<int>(view.y - corner.y - sides.y), label.size.width(),
                        label.size.height());
        gl().glBindTexture(GL_TEXTURE_2D, label.texture.name());
        gl().glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    gl().glDisable(GL_BLEND);
    gl().glBindVertexArray(0);
    gl().glViewport(0, 0, size.width(), size.height());
}

} // namespace tickwork
