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
        std::size_t run = 0; ///< Its index, among several.
    };
    struct Line {
        QString text;
        std::optional<Place> place{}; ///< Where the graph shows it.
    };

    /// Warnings about the log, the findings from worst to least, what limits the frame rate, and the worst moments.
    static std::vector<Remark> of(const LoggedRun& run);
    /// Every run's warnings, and then every run's findings from worst to least. Each is labelled with its run's name.
    static std::vector<Remark> findingsOf(const std::vector<LoggedRun>& runs);
    /// Those, and then the rest of what is said of the current run. A single run's need no labels.
    static std::vector<Remark> of(const std::vector<LoggedRun>& runs, std::size_t current);
    /// Such as "CPU-bound". It says so if that is not known.
    static QString boundName(const std::optional<RunBound>& bound);

    QString heading;
    std::vector<Line> lines;
    bool isAlarming = false;
    /// Lower comes first. Warnings are 0, findings 1 to 3 by their severity, the lack of any is 4, and the rest is
    /// `detail`.
    int rank = detail;
    static constexpr int detail = 5;

private:
    static std::vector<Remark> labelled(const std::vector<LoggedRun>& runs, std::size_t run, bool wantsDetails);
    static Remark ofBound(const RunBound& bound);
    static Remark ofWorstMoment(const LoggedRun& run);
    static Remark ofHitches(const std::vector<Analysis::Hitch>& hitches);
};

} // namespace tickwork
