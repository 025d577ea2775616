#include "glviewbinding.h"

#include "timer.h"

#include <QEvent>

namespace tickwork {

GlViewBinding::GlViewBinding(ViewKind kind, Surface& surface) : ViewBinding(kind, surface)
{
    input().canOrbit = true;
    input().orbitMoved = [this] { repaint(); };
}

void GlViewBinding::setView(QWidget& view)
{
    setArea(ViewArea(&view));
    view.setAccessibleName(QCoreApplication::translate("tickwork::ViewHost", "Game view"));
}

void GlViewBinding::showNewGame()
{
    input().orbit = {};
    writeNotes();
    ViewBinding::showNewGame();
}

void GlViewBinding::repaint()
{
    m_style.orbit = input().orbit;
    m_styleMailbox.with([&](auto& mailbox) { mailbox.style = m_style; });
    ViewBinding::repaint();
}

bool GlViewBinding::handleWith(QEvent& event, const std::function<bool()>& base)
{
    if (event.type() == QEvent::Resize && captionScale() != m_captionScale)
        writeNotes();
    const Use use = handle(event);
    // The base class would move the focus on at a claimed Tab.
    const bool recognised = use != Use::Claimed && base();
    if (use != Use::None)
        event.accept();
    return use != Use::None || recognised;
}

void GlViewBinding::present(const Presentation& presentation)
{
    if (std::exchange(m_presentation, presentation) != presentation)
        writeNotes();
}

/// It moves in steps, so that dragging the window's edge does not make new glyphs for every size.
float GlViewBinding::captionScale() const
{
    const int quarters = std::min(area().rect().width() * 4 / 600, area().rect().height() * 4 / 480);
    return static_cast<float>(std::max(quarters, 4)) / 4;
}

void GlViewBinding::writeNotes()
{
    const Presentation& shown = m_presentation;
    const std::string keys = engine() ? engine()->game().keys : std::string();
    const auto add = [](std::vector<Text>& texts, const std::string& text, Anchor anchor, float size,
                        std::uint32_t color = 0xd5dae6) {
        if (!text.empty())
            texts.push_back({text, {anchor, size, Color::rgb(color)}});
    };
    constexpr std::uint32_t gold = Look::labelColor;
    m_captionScale = captionScale();
    GlFrameDriver::Notes notes;
    add(notes.leftHalf, shown.leftLabel.toStdString(), Anchor::Bottom, Look::labelSize * m_captionScale, gold);
    add(notes.usual, shown.rightLabel.toStdString(), Anchor::Bottom, Look::labelSize * m_captionScale, gold);
    add(notes.usual, shown.prompt.toStdString(), Anchor::Bottom, 18 * m_captionScale, gold);
    notes.overEmptyScene = notes.usual;
    // The keys would share the foot of the view with those.
    if (notes.usual.empty())
        add(notes.usual, keys, Anchor::BottomLeft, 12);
    if (shown.fillsEmptyScene)
        add(notes.overEmptyScene, keys, Anchor::Top, 22);
    else
        notes.overEmptyScene = notes.usual;
    for (std::vector<Text>* texts : {&notes.usual, &notes.overEmptyScene})
        add(*texts, shown.rates.toStdString(), Anchor::TopRight, Look::labelSize * m_captionScale, gold);

    m_style.notes = std::make_shared<const GlFrameDriver::Notes>(std::move(notes));
    m_style.split = shown.split;
    input().isSplit = shown.split != Split::None;
    repaint();
}

void GlViewBinding::setRenderer(std::unique_ptr<Renderer> renderer)
{
    m_styleMailbox.with([&](auto& mailbox) { mailbox.renderer = std::move(renderer); });
    repaint();
}

void GlViewBinding::setCamera(ViewCamera::Function camera)
{
    m_style.camera = std::make_shared<ViewCamera>(std::move(camera));
    repaint();
}

Camera GlViewBinding::cameraOf(const Scene& scene)
{
    return m_style.camera->from(scene.camera, [this](const QString& message) { warn(message); });
}

void GlViewBinding::resetCamera()
{
    input().orbit = {};
    repaint();
}

Ray GlViewBinding::rayAt(QPointF place)
{
    Camera camera = lastCamera();
    // A view at rest may not have painted its newest scene yet.
    if (orders().frames && !orders().frames->state().isRunning) {
        FrameReader reader(orders().frames);
        if (const auto picture = reader.read({Timer::now(), {}}, false))
            camera = cameraOf(picture->scene);
    }
    return rayOf(camera, input().orbit, input().pointerAt(place));
}

std::optional<Hit> GlViewBinding::pick(QPointF place)
{
    if (!orders().frames)
        return std::nullopt;
    FrameReader reader(orders().frames);
    const auto picture = reader.read({.time = Timer::now(), .mayCoast = false}, orders().settings.interpolation);
    return picture ? picture->scene.pick(rayOf(cameraOf(picture->scene), input().orbit, input().pointerAt(place)))
                   : std::nullopt;
}

} // namespace tickwork
