#pragma once

#include <QString>

#include <cmath>
#include <vector>

namespace tickwork {

/// A range of values along one axis.
struct Range {
    double low = 0;
    double high = 1;

    double length() const { return high - low; }
    /// This range or, if it is empty or not finite, 0 to 1.
    Range drawable() const { return std::isfinite(length()) && length() > 0 ? *this : Range{}; }
    /// A little wider, so that no curve touches the edge of its chart and a flat one has a scale.
    Range withRoom() const;
    bool operator==(const Range&) const = default;
};

struct ChartAxis {
    struct Mark {
        double value;
        QString label;
    };

    /// The smallest round number that is at least `value`.
    static double roundUp(double value);
    /// At most about `most` of them.
    std::vector<Mark> marks(double most) const;

    Range range;
    QString title; ///< With the unit.
    /// In place of round values.
    std::vector<Mark> ownMarks{};
};

} // namespace tickwork
