#pragma once

#include "enginecore.h"
#include "instrument.h"

#include <tickwork/gameview.h>

#include <QPointer>

namespace tickwork {

/// Feeds the instruments from the running game without disturbing it. A repaint of any docked widget would swap the
/// whole window, so instruments are drawn in the gaps between frames, one in each, and shown together with a frame.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    LiveFeed(GameEngine& engine, GameView& view);

    template <typename Kind>
    Kind* add(Kind* instrument)
    {
        m_instruments.emplace_back(instrument);
        return instrument;
    }

    GameEngine& engine() const { return m_engine; }
    EngineCore& core() const { return EngineCore::of(m_engine); }
    /// The live trace or, while frozen, a copy of it.
    const Trace& trace() const { return m_frozen ? *m_frozen : core().meter().trace(); }
    /// The end of the charts' time axes. It stands still while nothing happens.
    WallTime latest() const;
    const RecentFigures& recent() const { return m_recent; }
    const LoopStats& stats() const { return m_stats; }

    bool isFrozen() const { return m_frozen.has_value(); }
    void setFrozen(bool frozen);
    /// Samples and shows everything now, at the price of a swap.
    void refreshNow();

Q_SIGNALS:
    /// There are new figures, and the instruments are about to be drawn.
    void sampled();
    /// Now is the time to change any ordinary widget that follows the game.
    void presenting();
    void frozenChanged(bool frozen);

private:
    void poll();
    void sample();
    void prepareSome(std::size_t count);
    void present();

    GameEngine& m_engine;
    std::vector<QPointer<Instrument>> m_instruments;
    std::optional<Trace> m_frozen;
    RecentFigures m_recent;
    LoopStats m_stats;

    /// The next instrument to draw, while a round is under way.
    std::optional<std::size_t> m_next;
    bool m_prepared = false;
    bool m_frameInFlight = false;
    WallTime m_lastFrame{};
    WallTime m_lastRound{};
};

} // namespace tickwork
