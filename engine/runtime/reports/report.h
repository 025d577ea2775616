#pragma once

#include "runsummary.h"
#include "timetypes.h"

#include <QJsonObject>

namespace tickwork {

/// A run as `--report` gives it.
struct RunReport {
    struct View {
        QString kind;
        bool vsyncRequested = false;
        bool vsyncEffective = false;
        ShownTimes shownTimes = ShownTimes::Swap;
        bool timesEndAtCompositor = false;
        /// The time for which the game ran and the view could not be seen.
        Nanos hidden{};
    };

    QString game;
    const RunSummary& summary;
    WallTime begin{};
    WallTime end{};
    Nanos paused{}; ///< Of the time from `begin` to `end`.
    Nanos lost{};
    Nanos cpuTime{};
    std::optional<std::uint64_t> sceneHash{};
    std::optional<View> view{}; ///< Empty without a view.
    bool predictionRequested = false;
    bool predictionEffective = false;
    bool alignRequested = false;
    bool alignEffective = false;
    Nanos aligned{};
};

QJsonObject toJson(const RunReport& report);

/// {rms, max} in milliseconds, each null if there were no values.
QJsonObject animationErrorJson(const Distribution& errors);
/// To a millionth, which drops the noise of binary fractions.
double tidy(double value);

} // namespace tickwork
