#pragma once

#include "livefeed.h"
#include "serieschart.h"

namespace tickwork {

/// Watched values against the game's ticks and not the wall, so that pausing, stepping and rewinding leave the curves
/// as they are. A click seeks to its tick.
class ValuePlot : public SeriesChart {
    Q_OBJECT

public:
    ValuePlot(EngineControl& control, const LiveFeed& feed);

    /// With none, it shows the first few that the game watches.
    void setNames(const QStringList& names);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QStringList shownNames() const;
    Range shownTicks();
    ChartContent gather();

    EngineControl& m_control;
    const LiveFeed& m_feed;
    QStringList m_names;
    std::int64_t m_present = 0;
};

} // namespace tickwork
