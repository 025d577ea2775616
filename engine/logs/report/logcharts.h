#pragma once

#include "chartcontent.h"
#include "loggedrun.h"

namespace tickwork {

/// What the charts of some runs hold, for the window and the report alike. The runs must outlive it, unchanged.
class LogCharts {
    Q_DECLARE_TR_FUNCTIONS(LogCharts)

public:
    explicit LogCharts(const std::vector<LoggedRun>& runs);

    /// In seconds, to the end of the longest run.
    Range wholeTime() const;
    /// A single run shows its presented and displayed frames; several show their judged frames.
    ChartContent frameTimes(Range seconds) const;
    /// Frame time against percentile, on a scale that spreads out the slowest frames.
    ChartContent percentiles(Range seconds) const;

    static WallTime timeAt(double seconds) { return WallTime{scaled(1s, seconds)}; }
    static double secondsAt(WallTime time) { return toSeconds(time.time_since_epoch()); }

private:
    static QString describe(const LoggedRun& run, Range seconds);

    const std::vector<LoggedRun>& m_runs;
    std::vector<ChartContent::Layer> m_layers;
    std::shared_ptr<Series> m_hitches = std::make_shared<Series>();
    bool m_marksAll = true;
};

} // namespace tickwork
