#pragma once

#include "nameindex.h"

#include <tickwork/scene.h>

namespace tickwork {

/// Watched values by tick, for plots. At a high UPS it keeps the least and the greatest of each short stretch of ticks,
/// so its memory is bounded and it still misses no spike. Ticks may come in any order, as they do after a seek.
class WatchHistory {
public:
    static constexpr std::size_t mostNames = 256;
    /// Ten seconds then have more stretches than a plot has pixels.
    static constexpr double stretchesPerSecond = 200;
    /// For each name. When they run out, the half that lies further from the present goes.
    static constexpr std::size_t mostStretches = 65'536;

    struct Extremes {
        std::int64_t first; ///< Ticks.
        std::int64_t last;
        double least;
        double greatest;

        bool operator==(const Extremes&) const = default;
    };
    struct Curve {
        std::vector<Extremes> stretches;
        /// The game gave no value in some ticks, because its scene was not asked for.
        bool isSampled = false;
    };

    void add(std::span<const WatchedValue> values, std::int64_t tick, double ups, bool isSample);
    /// Forgets the ticks that a take-over has abandoned.
    void cutAfter(std::int64_t tick);
    /// The stretches that reach into these ticks.
    Curve curve(std::string_view name, std::int64_t first, std::int64_t last) const;

private:
    NameIndex m_names{mostNames};
    std::vector<Curve> m_curves;
};

} // namespace tickwork
