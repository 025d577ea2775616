#include "livefeed.h"

#include "framegaps.h"
#include "timer.h"

#include <QTimer>

namespace tickwork {

namespace {
constexpr Nanos roundInterval = 150ms;
/// A window at rest has little to show, and should cost next to nothing.
constexpr Nanos restingRoundInterval = 450ms;
/// Longer than the slowest cap.
constexpr Nanos framesStoppedAfter = 1200ms;
constexpr std::chrono::milliseconds animationInterval = 50ms;
constexpr double fewFrames = 25;
bool canBeSeen(const Instrument* instrument)
{
    return instrument && !instrument->visibleRegion().isEmpty() && !instrument->window()->isMinimized();
}

} // namespace

LiveFeed::LiveFeed(EngineControl& control) : m_engine(control.engine()), m_meter(control.meter())
{
    connect(&m_engine, &GameEngine::statsUpdated, this, &LiveFeed::poll);
    connect(&sharedBy<FrameGaps>(control), &FrameGaps::began, this, &LiveFeed::useFrameGap);
    connect(&control, &EngineControl::runStarted, this, [this] {
        m_lastRunning.reset();
        setFrozen(false);
    });
    connect(&m_engine, &GameEngine::failed, this, [this] {
        refreshNow();
        // Again, once the rates no longer cover the time in which it ran.
        QTimer::singleShot(2600ms, this, &LiveFeed::refreshNow);
    });
    connect(&control, &EngineControl::loopChanged, this, [this] {
        if (m_engine.state() == GameEngine::State::Paused)
            refreshNow();
    });
}

void LiveFeed::useFrameGap()
{
    m_lastFrame = Timer::now();
    if (isFrozen())
        return;
    const bool isDue = !m_next && m_lastFrame - m_lastRound >= roundInterval;
    if (isDue)
        sample();
    if (m_recent.fps < fewFrames && m_next)
        drawSome(m_instruments.size());
    else if (m_next && !isDue)
        drawSome(1);
    else if (!isDue)
        drawAnimated();
}

void LiveFeed::animate(Instrument* instrument)
{
    m_animated = instrument;
}

void LiveFeed::drawAnimated()
{
    const WallTime now = Timer::now();
    if (now - m_lastAnimated < animationInterval || !canBeSeen(m_animated))
        return;
    m_lastAnimated = now;
    m_meter.collect();
    m_animated->redraw();
}

const LiveFeed::Figures* LiveFeed::held() const
{
    return m_lastRunning && m_engine.state() == GameEngine::State::Paused ? &*m_lastRunning : nullptr;
}

WallTime LiveFeed::latest() const
{
    const Trace& records = trace();
    return std::max(records.frames.empty() ? WallTime{} : records.frames.back().swap,
                    records.ticks.empty() ? WallTime{} : records.ticks.back().end);
}

void LiveFeed::setFrozen(bool frozen)
{
    if (frozen == isFrozen())
        return;
    m_meter.collect();
    m_frozen = frozen ? std::optional(m_meter.trace()) : std::nullopt;
    Q_EMIT frozenChanged(frozen);
    refreshNow();
}

void LiveFeed::poll()
{
    const WallTime now = Timer::now();
    const bool hasFrames = m_engine.state() == GameEngine::State::Running && now - m_lastFrame < framesStoppedAfter;
    const bool justStarted =
        m_engine.state() == GameEngine::State::Running && m_lastFrame == WallTime{} && m_meter.hasView();
    const bool isDue = !isFrozen() && !hasFrames && !justStarted && now - m_lastRound >= restingRoundInterval;
    if (isDue || m_engine.seekTarget())
        refreshNow();
    else if (now - m_lastFrame > 2 * animationInterval)
        drawAnimated();
}

void LiveFeed::refreshNow()
{
    sample();
    drawSome(m_instruments.size());
}

void LiveFeed::sample()
{
    m_lastRound = Timer::now();
    m_recent = m_meter.recent();
    m_stats = m_meter.stats(m_recent);
    if (m_engine.state() == GameEngine::State::Running && m_recent.tickWork)
        m_lastRunning = {m_recent, m_stats};
    m_next = 0;
    Q_EMIT sampled();
}

void LiveFeed::drawSome(std::size_t count)
{
    m_meter.collect();
    std::size_t next = m_next.value_or(0);
    for (; next < m_instruments.size() && count > 0; ++next) {
        Instrument* instrument = m_instruments[next];
        if (canBeSeen(instrument)) {
            instrument->redraw();
            --count;
        }
    }
    m_next = next == m_instruments.size() ? std::nullopt : std::optional(next);
}

} // namespace tickwork
