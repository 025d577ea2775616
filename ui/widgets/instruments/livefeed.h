#pragma once

#include "enginecontrol.h"
#include "instrument.h"

#include <QPointer>

namespace tickwork {

/// Feeds the instruments from the running game without disturbing it. They are drawn in the gaps between frames, one in
/// each: drawing them all at once would hold up a widget view's next frame, and compete for the cores with a direct
/// one's.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    explicit LiveFeed(EngineControl& control);

    template <typename Kind>
    Kind* add(Kind* instrument)
    {
        if (!m_next)
            std::erase(m_instruments, nullptr);
        m_instruments.emplace_back(instrument);
        return instrument;
    }

    /// Also draws this instrument between the rounds, often enough to be seen moving.
    void animate(Instrument* instrument);

    const GameEngine& engine() const { return m_engine; }
    RunMeter& meter() const { return m_meter; }
    /// The live trace or, while frozen, a copy of it.
    const Trace& trace() const { return m_frozen ? *m_frozen : m_meter.trace(); }
    /// The end of the charts' time axes. It stands still while nothing happens.
    WallTime latest() const;
    const RecentFigures& recent() const { return m_recent; }
    const LoopStats& stats() const { return m_stats; }
    struct Figures {
        RecentFigures recent;
        LoopStats stats;
    };
    /// While the game is paused, the figures from when it last ran; otherwise null.
    const Figures* held() const;

    bool isFrozen() const { return m_frozen.has_value(); }
    void setFrozen(bool frozen);
Q_SIGNALS:
    /// There are new figures, and the instruments are about to be drawn. Now is the time to change any ordinary widget
    /// that follows the game.
    void sampled();
    void frozenChanged(bool frozen);

private:
    void poll();
    void useFrameGap();
    void sample();
    void drawSome(std::size_t count);
    void refreshNow();
    void drawAnimated();

    const GameEngine& m_engine;
    RunMeter& m_meter;
    std::vector<QPointer<Instrument>> m_instruments;
    std::optional<Trace> m_frozen;
    RecentFigures m_recent;
    LoopStats m_stats;
    std::optional<Figures> m_lastRunning;
    QPointer<Instrument> m_animated;
    WallTime m_lastAnimated{};

    /// The next instrument to draw, while a round is under way.
    std::optional<std::size_t> m_next;
    WallTime m_lastFrame{};
    WallTime m_lastRound{};
};

} // namespace tickwork
