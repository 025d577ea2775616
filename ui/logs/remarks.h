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
    };
    struct Line {
        QString text;
        std::optional<Place> place{}; ///< Where the graph shows it.
    };

    /// Warnings about the log, the findings from worst to least, what limits the frame rate, and the worst moments.
    static std::vector<Remark> of(const LoggedRun& run);
    /// Such as "CPU-bound". It says so if that is not known.
    static QString boundName(const std::optional<RunBound>& bound);

    QString heading;
    std::vector<Line> lines;
    bool isAlarming = false;

private:
    static Remark ofBound(const RunBound& bound);
    static Remark ofWorstMoment(const LoggedRun& run);
    static Remark ofHitches(const std::vector<Analysis::Hitch>& hitches);
};

} // namespace tickwork
