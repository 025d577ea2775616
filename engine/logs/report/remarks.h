#pragma once

#include "loggedrun.h"

namespace tickwork {

/// One thing that is said of a run, in plain words.
struct Remark {
    Q_DECLARE_TR_FUNCTIONS(Remark)

public:
    struct Place {
        WallTime from;
        WallTime to;
        LogGraph graph = LogGraph::FrameTimes;
        std::size_t run = 0; ///< Its index, among several.
    };
    struct Line {
        QString text;
        std::optional<Place> place{}; ///< Where the graph shows it.
        QString lesson{};             ///< The id of the loop lab's lesson that it leads to.
    };

    /// The findings from worst to least, or that there are none, and then the warnings about the log.
    static std::vector<Remark> findingsOf(const LoggedRun& run);
    /// The rest of what is said of it.
    static std::vector<Remark> detailsOf(const LoggedRun& run);
    /// Every run's findings from worst to least, and then their warnings. Each is labelled with its run's name.
    static std::vector<Remark> findingsOf(const std::vector<LoggedRun>& runs);
    /// Those, and then the rest of what is said of the current run. A single run's need no labels.
    static std::vector<Remark> of(const std::vector<LoggedRun>& runs, std::size_t current);
    /// Such as "CPU-bound". It says so if that is not known.
    static QString boundName(const std::optional<RunBound>& bound);

    QString heading;
    std::vector<Line> lines;
    bool isAlarming = false;
    /// Lower comes first. Findings are 0 to 2 by their severity, the lack of any is 3, and warnings are 4.
    int rank = 5;

private:
    static std::vector<Remark> labelled(std::vector<Remark> remarks, const QString& name, std::size_t run);
    static Remark ofFinding(const Finding& finding);
    static Remark ofNoFinding(const LoggedRun& run);
    /// These are in remarkdetails.cpp.
    static Remark ofBound(const RunBound& bound, bool isEstimate);
    static Remark ofWorstMoment(const LoggedRun& run);
    static Remark ofHitches(const std::vector<Analysis::Hitch>& hitches);
    static Remark ofSlowStretches(const std::vector<Finding>& stretches);
    static Remark ofPresentModes(const Trace& trace);
    /// What the log cannot tell, and what it has that was not used.
    static std::vector<Line> blindSpotsOf(const LoggedRun& run);
};

} // namespace tickwork
