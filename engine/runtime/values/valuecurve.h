#pragma once

#include "valuelog.h"

namespace tickwork {

/// One series in a range of ticks, cut into about as many pieces as a plot has pixels. Its cost depends on that number,
/// and not on the length of the run.
struct ValueCurve {
    struct Piece {
        std::int64_t first; ///< Ticks.
        std::int64_t last;
        Extremes values;
        /// A line leads here from the piece before.
        bool isJoined;
        /// The exact values are not at hand, so it has the extremes of the whole bucket that it lies in.
        bool isCoarse;
    };

    /// Pieces are at most `ticksPerPixel` long, but at least one tick. They begin at multiples of their length, so a
    /// curve keeps its shape as it scrolls.
    static ValueCurve of(ValueLog& log, std::string_view label, TickRange ticks, double ticksPerPixel);

    std::vector<Piece> pieces;
    /// A scan would show more.
    bool isIncomplete = false;
    /// It comes from `Scene::watch`, and some of its ticks were not rendered.
    bool isSampled = false;
};

} // namespace tickwork
