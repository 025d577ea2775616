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
    /// Those that some run has the data for.
    std::vector<LogGraph> graphs() const;
    static QString nameOf(LogGraph graph);
    /// As frame times, a single run shows its presented and displayed frames, and several show their judged frames. Of
    /// the work, only that of the run `current` is drawn.
    ChartContent graph(LogGraph graph, Range seconds, std::size_t current = 0) const;
    /// Frame time against percentile, on a scale that spreads out the slowest frames.
    ChartContent percentiles(Range seconds) const;

    static WallTime timeAt(double seconds) { return WallTime{scaled(1s, seconds)}; }
    static double secondsAt(WallTime time) { return toSeconds(time.time_since_epoch()); }

private:
    static QString describe(const LoggedRun& run, Range seconds);
    using Layers = std::vector<ChartContent::Layer>;
    Layers makeLayers(LogGraph graph, std::size_t current) const;
    const Layers& layersOf(LogGraph graph, std::size_t current) const;

    const std::vector<LoggedRun>& m_runs;
    /// Each is made when it is first shown.
    mutable std::map<std::pair<LogGraph, std::size_t>, Layers> m_layers;
    std::shared_ptr<Series> m_hitches = std::make_shared<Series>();
    bool m_marksAll = true;
};

} // namespace tickwork
