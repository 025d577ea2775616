#include "scrubber.h"

#include "inks.h"
#include "plaintext.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace tickwork {

Scrubber::Scrubber(EngineCore& core) : Instrument(tr("Scrubber")), m_core(core)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainToolTip(tr("The whole run so far; the marks above the bar are inputs. Drag to go to any tick. The "
                               "arrows, Page Up, Page Down, Home and End do too.")));
}

QWidget* Scrubber::makeBar(LiveFeed& feed, QAction* stepBack, QAction* takeOver)
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(2);
    const auto addButton = [row](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        row->addWidget(button);
        return button;
    };
    addButton(stepBack);
    row->addWidget(feed.add(new Scrubber(feed.core())), 1);
    auto* cancel = new QAction(tr("Cancel seek"), bar);
    connect(cancel, &QAction::triggered, &feed.core(), &EngineCore::cancelSeek);
    QToolButton* cancelButton = addButton(cancel);
    cancelButton->hide();
    addButton(takeOver);
    connect(&feed, &LiveFeed::presenting, bar,
            [&feed, cancelButton] { cancelButton->setVisible(feed.core().status().seekTarget.has_value()); });
    return bar;
}

std::int64_t Scrubber::length() const
{
    return m_core.recording() ? m_core.recording()->length() : 0;
}

QRect Scrubber::track() const
{
    const int labelWidth = fontMetrics().horizontalAdvance(tr("Replay: %1 of %2").arg(888'888).arg(888'888));
    return {8, 0, std::max(width() - labelWidth - 20, 1), height()};
}

void Scrubber::draw(QPainter& painter)
{
    const Inks inks(palette());
    const LoopStatus status = m_core.status();
    const std::int64_t ticks = status.isReplaying ? length() : std::max(length(), status.tick);
    const QRect box = track();
    const auto xOf = [&](std::int64_t tick) {
        return box.left() + static_cast<int>(box.width() * std::min(tick, ticks) / std::max<std::int64_t>(ticks, 1));
    };
    const int middle = height() * 3 / 5;
    const int played = xOf(status.isReplaying ? status.tick : ticks);
    painter.fillRect(box.left(), middle - 2, box.width(), 4, inks.mixed(0.25F));
    painter.fillRect(box.left(), middle - 2, played - box.left(), 4, inks.first);
    if (m_core.recording()) {
        int x = box.left();
        for (const bool hasInput : m_core.recording()->inputMarks(box.width())) {
            if (hasInput)
                painter.fillRect(x, middle - 10, 1, 6, inks.third);
            ++x;
        }
    }
    painter.fillRect((status.seekTarget ? xOf(*status.seekTarget) : played) - 2, middle - 7, 5, 14, inks.text);

    setAccessibleDescription(status.seekTarget    ? tr("Seeking: %1 of %2").arg(status.tick).arg(*status.seekTarget)
                             : status.isReplaying ? tr("Replay: %1 of %2").arg(status.tick).arg(ticks)
                                                  : tr("Live: tick %1").arg(status.tick));
    painter.drawText(rect().adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, accessibleDescription());
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_core.seek(
            std::llround((event->position().x() - track().left()) / track().width() * static_cast<double>(length())));
}

void Scrubber::keyPressEvent(QKeyEvent* event)
{
    const std::int64_t page = std::max<std::int64_t>(length() / 20, 1);
    const std::map<int, std::int64_t> moves{{Qt::Key_Left, -1},        {Qt::Key_Right, 1},
                                            {Qt::Key_PageUp, -page},   {Qt::Key_PageDown, page},
                                            {Qt::Key_Home, -length()}, {Qt::Key_End, length()}};
    if (const auto move = moves.find(event->key()); move != moves.end())
        m_core.seekBy(move->second);
    else
        Instrument::keyPressEvent(event);
}

} // namespace tickwork
