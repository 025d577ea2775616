#pragma once

#include "distribution.h"

#include <optional>

namespace tickwork {

/// How many events fell between two moments, the first and the last included.
struct Tally {
    std::int64_t count = 0;
    WallTime first{};
    WallTime last{};

    void add(WallTime time, std::int64_t events = 1);
    /// Events a second over the span from `begin` to `end`. Where they fill that span, it comes from the time between
    /// the first and the last, so that the span's edges cannot add or lose one. Time spent `paused` is left out.
    double rate(WallTime begin, WallTime end, Nanos paused = {}) const;
};

/// Figures for a whole run, from its first tick. They outlast the history that they were taken from.
struct RunSummary {
    /// Errors and latency leave out this much at the start, while caches and margins settle.
    static constexpr Nanos warmUp = 500ms;

    Tally ticks;
    Tally frames;
    std::int64_t swaps = 0;
    std::int64_t starvedFrames = 0;
    /// Refreshes at which no new frame came, under vsync and after the warm-up; empty if vsync never was in effect.
    std::optional<std::int64_t> missedRefreshes;
    /// Of the frames in `animationError`, those that showed the same moment as the one before.
    std::int64_t repeatedFrames = 0;
    Distribution tickIntervalError;
    Distribution frameIntervalError;
    Distribution animationError;
    Distribution inputLatency;
    Distribution delay;

    bool isWarmAt(WallTime time) const { return ticks.count > 0 && time - ticks.first >= warmUp; }
};

} // namespace tickwork
