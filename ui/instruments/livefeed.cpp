#include "livefeed.h"

#include "timer.h"

namespace tickwork {

namespace {
constexpr Nanos roundInterval = 150ms;
/// With no frames to share, each round costs a swap of the whole window.
constexpr Nanos restingRoundInterval = 450ms;
/// Longer than the slowest cap.
constexpr Nanos framesStoppedAfter = 1200ms;
constexpr double fewFrames = 25;
} // namespace

LiveFeed::LiveFeed(GameEngine& engine, GameView& view) : m_engine(engine)
{
    connect(&engine, &GameEngine::statsUpdated, this, &LiveFeed::poll);
    connect(&core(), &EngineCore::runStarted, this, [this] { setFrozen(false); });
    connect(&engine, &GameEngine::failed, this, [this] {
        refreshNow();
        // Again, once the rates no longer cover the time in which it ran.
        QTimer::singleShot(2600ms, this, &LiveFeed::refreshNow);
    });
    connect(&core(), &EngineCore::loopChanged, this, [this] {
        if (m_engine.state() == GameEngine::State::Paused)
            refreshNow();
    });
    connect(&view, &GameView::frameStarting, this, [this] {
        m_lastFrame = Timer::now();
        m_frameInFlight = true;
        if (m_prepared)
            present();
    });
    connect(&view, &GameView::frameSwapped, this, [this] {
        if (!std::exchange(m_frameInFlight, false) || isFrozen())
            return;
        if (m_next)
            prepareSome(m_recent.fps < fewFrames ? m_instruments.size() : 1);
        else if (!m_prepared && Timer::now() - m_lastRound >= roundInterval)
            sample();
    });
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
    core().meter().collect();
    m_frozen = frozen ? std::optional(core().meter().trace()) : std::nullopt;
    Q_EMIT frozenChanged(frozen);
    refreshNow();
}

void LiveFeed::poll()
{
    const WallTime now = Timer::now();
    const bool hasFrames = m_engine.state() == GameEngine::State::Running && now - m_lastFrame < framesStoppedAfter;
    const bool justStarted = m_engine.state() == GameEngine::State::Running && m_lastFrame == WallTime{};
    const bool isDue = !isFrozen() && !hasFrames && !justStarted && now - m_lastRound >= restingRoundInterval;
    if (isDue || core().status().seekTarget)
        refreshNow();
}

void LiveFeed::refreshNow()
{
    sample();
    prepareSome(m_instruments.size());
    present();
}

void LiveFeed::sample()
{
    core().meter().collect();
    m_lastRound = Timer::now();
    m_recent = recentFigures(core().meter().trace(), m_lastRound);
    m_stats = core().meter().stats(m_recent);
    m_next = 0;
    Q_EMIT sampled();
}

void LiveFeed::prepareSome(std::size_t count)
{
    core().meter().collect();
    std::size_t next = m_next.value_or(0);
    for (; next < m_instruments.size() && count > 0; ++next) {
        Instrument* instrument = m_instruments[next];
        if (instrument && !instrument->visibleRegion().isEmpty() && !instrument->window()->isMinimized()) {
            instrument->prepare();
            --count;
        }
    }
    m_prepared = next == m_instruments.size();
    m_next = m_prepared ? std::nullopt : std::optional(next);
}

void LiveFeed::present()
{
    m_prepared = false;
    for (Instrument* instrument : m_instruments) {
        if (instrument)
            instrument->present();
    }
    Q_EMIT presenting();
}

} // namespace tickwork
