#pragma once

#include "chart.h"
#include "simulator.h"

#include <QTimer>

namespace tickwork {

/// One lane a loop, each moving the same object as that loop showed it. A trail marks the last frames, and piles up
/// where frames repeat, so that a fault of one frame can be seen on any monitor.
class Lanes : public Chart {
    Q_OBJECT

public:
    explicit Lanes(const std::vector<SimulatedRun>& runs);

    /// Starts again from the beginning.
    void rewind(bool jumps);
    void setPace(double pace) { m_pace = pace; }
    void setTrail(bool shown) { m_hasTrail = shown; }

    /// The peak of a jump that should be 1 m high, when stepped by this dt.
    static double jumpHeight(Nanos dt);
    /// The stretch of game time that all tracks show.
    struct Lap {
        Nanos start;
        Nanos length;

        /// From 0 at the start of a track to 1 at its end.
        double placeOf(Nanos time) const { return ratio(time - start, length); }
    };
    /// All lanes begin a new lap together, with the last object at the left. So one that is behind is drawn behind.
    static Lap lapAt(std::span<const SimulatedRun> runs, WallTime now);
    /// The game time that this loop has on screen. Empty before its first frame.
    static std::optional<Nanos> shownAt(const SimulatedRun& run, WallTime now);

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    double laneHeight() const;
    void advance();
    void drawMotion(QPainter& painter, const SimulatedRun& run, Lap lap, const QRectF& track) const;

    const std::vector<SimulatedRun>& m_runs;
    QTimer m_timer;
    WallTime m_lastAdvance{};
    WallTime m_now{};
    double m_pace = 1;
    bool m_hasTrail = true;
    bool m_jumps = false;
};

} // namespace tickwork
