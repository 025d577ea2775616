#include "scrubber.h"

#include "inks.h"
#include "language.h"
#include "plaintext.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace tickwork {

Scrubber::Scrubber(EngineControl& control) : Instrument(tr("Scrubber")), m_control(control)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainToolTip(tr("The whole run so far; the marks above the bar are inputs. Drag to go to any tick. The "
                               "arrows, Page Up, Page Down, Home and End do too.")));
}

QList<QAction*> Scrubber::makeActions(GameEngine& engine, LiveFeed& feed)
{
    EngineControl& control = EngineControl::of(engine);
    auto* pause = new QAction(&feed);
    auto* stepBack = new QAction(tr("Step back"), &feed);
    auto* takeOver = new QAction(tr("Take over"), &feed);
    const auto isRunning = [&engine] { return engine.state() == GameEngine::State::Running; };
    connect(pause, &QAction::triggered, &control,
            [&control, isRunning] { isRunning() ? control.pause() : control.resume(); });
    connect(stepBack, &QAction::triggered, &control, [&control] { seekBy(control, -1); });
    // Only its owner cuts a run, so this is the host's own call, made once the button has returned.
    connect(takeOver, &QAction::triggered, &engine, &GameEngine::takeOver, Qt::QueuedConnection);
    const auto follow = [=, &engine] {
        pause->setText(isRunning() ? tr("Pause") : tr("Play"));
        takeOver->setEnabled(engine.isReplaying());
    };
    connect(&feed, &LiveFeed::sampled, pause, follow);
    connect(&engine, &GameEngine::stateChanged, pause, follow);
    follow();
    return {pause, stepBack, takeOver};
}

QWidget* Scrubber::makeBar(EngineControl& control, LiveFeed& feed, QList<QAction*> actions)
{
    auto* bar = new QWidget;
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QAction* takeOver = actions.takeLast();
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
    for (QAction* action : std::as_const(actions))
        addButton(action);
    row->addWidget(feed.add(new Scrubber(control)), 1);
    auto* cancel = new QAction(tr("Cancel seek"), bar);
    connect(cancel, &QAction::triggered, &control, &EngineControl::cancelSeek);
    QToolButton* cancelButton = addButton(cancel);
    cancelButton->hide();
    addButton(takeOver);
    connect(&feed, &LiveFeed::sampled, bar,
            [&feed, cancelButton] { cancelButton->setVisible(feed.engine().seekTarget().has_value()); });
    return bar;
}

void Scrubber::seekBy(EngineControl& control, std::int64_t ticks)
{
    control.seek(control.engine().seekTarget().value_or(control.engine().tick()) + ticks);
}

int Scrubber::widthOf(Label label) const
{
    const QString longest = label == Label::Whole ? tr("Replay: %1 of %2").arg(888'888).arg(888'888) : "888888";
    return label == Label::None ? 0 : fontMetrics().horizontalAdvance(longest) + 4;
}

Scrubber::Label Scrubber::label() const
{
    const int room = width() - 2 * margin;
    return room >= 2 * widthOf(Label::Whole)              ? Label::Whole
           : room - widthOf(Label::Tick) >= shortestTrack ? Label::Tick
                                                          : Label::None;
}

QRect Scrubber::track() const
{
    return {margin, 0, std::max(width() - 2 * margin - widthOf(label()), 1), height()};
}

void Scrubber::draw(QPainter& painter)
{
    const Inks inks(palette());
    const std::int64_t present = m_engine.tick();
    const bool isReplaying = m_engine.isReplaying();
    const std::optional<std::int64_t> target = m_engine.seekTarget();
    const std::int64_t ticks = isReplaying ? m_engine.length() : std::max(m_engine.length(), present);
    const QRect box = track();
    const auto xOf = [&](std::int64_t tick) {
        return box.left() + static_cast<int>(box.width() * std::min(tick, ticks) / std::max<std::int64_t>(ticks, 1));
    };
    const int middle = height() * 3 / 5;
    const int played = xOf(isReplaying ? present : ticks);
    if (const std::optional<Stretch> repeat = m_control.repeat())
        painter.fillRect(xOf(repeat->from), 1, xOf(repeat->to) - xOf(repeat->from) + 1, height() - 2,
                         inks.tint(inks.first, 0.3F));
    painter.fillRect(box.left(), middle - 2, box.width(), 4, inks.mixed(0.25F));
    painter.fillRect(box.left(), middle - 2, played - box.left(), 4, inks.first);
    if (const auto& recording = m_control.recordings().recording()) {
        int x = box.left();
        for (const bool hasInput : recording->inputMarks(box.width())) {
            if (hasInput)
                painter.fillRect(x, middle - 10, 1, 6, inks.third);
            ++x;
        }
        for (const auto& [column, mark] : recording->marks(box.width()))
            painter.fillRect(box.left() + column - 1, middle + 3, 3, 5, inks.second);
    }
    painter.fillRect((target ? xOf(*target) : played) - 2, middle - 7, 5, 14, inks.text);

    setAccessibleDescription(target        ? tr("Seeking: %1 of %2").arg(present).arg(*target)
                             : isReplaying ? tr("Replay: %1 of %2").arg(present).arg(ticks)
                                           : tr("Live: tick %1").arg(present));
    if (label() != Label::None)
        painter.drawText(rect().adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                         label() == Label::Whole ? accessibleDescription() : QString::number(present));
}

QString Scrubber::toolTipAt(QPointF place) const
{
    const std::shared_ptr<Recording>& recording = m_control.recordings().recording();
    if (!recording)
        return {};
    const int column = qRound(place.x()) - track().left();
    const std::map<int, ReplayFormat::Mark> marks = recording->marks(track().width());
    const auto closest = marks.lower_bound(column - 3);
    if (closest == marks.end() || closest->first > column + 3)
        return {};
    return tr("%1, at tick %2").arg(Language::ofGameText(closest->second.name), QString::number(closest->second.tick));
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const double share = (event->position().x() - track().left()) / track().width();
    m_control.seek(std::llround(share * static_cast<double>(m_engine.length())));
}

void Scrubber::keyPressEvent(QKeyEvent* event)
{
    const std::int64_t page = std::max<std::int64_t>(m_engine.length() / 20, 1);
    const std::map<int, std::int64_t> moves{{Qt::Key_Left, -1},
                                            {Qt::Key_Right, 1},
                                            {Qt::Key_PageUp, -page},
                                            {Qt::Key_PageDown, page},
                                            {Qt::Key_Home, -m_engine.length()},
                                            {Qt::Key_End, m_engine.length()}};
    if (const auto move = moves.find(event->key()); move != moves.end())
        seekBy(m_control, move->second);
    else
        Instrument::keyPressEvent(event);
}

} // namespace tickwork
