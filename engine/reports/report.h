#pragma once

#include "runsummary.h"

#include <QJsonObject>

namespace tickwork {

/// A run as `--report` gives it.
struct RunReport {
    struct Vsync {
        bool requested = false;
        bool effective = false;
    };

    QString game;
    const RunSummary& summary;
    WallTime begin{};
    WallTime end{};
    Nanos lost{};
    Nanos cpuTime{};
    std::optional<std::uint64_t> sceneHash{};
    std::optional<Vsync> vsync{}; ///< Empty without a view.
};

QJsonObject toJson(const RunReport& report);

/// {rms, max} in milliseconds, each null if there were no values.
QJsonObject animationErrorJson(const Distribution& errors);
/// To a millionth, which drops the noise of binary fractions.
double tidy(double value);

} // namespace tickwork
