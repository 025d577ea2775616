#pragma once

#include "trace.h"

namespace tickwork {

/// The usual figures of a run of frame times.
struct FrameFigures {
    /// A "1% low" has three meanings in common use. With k the count of the longest 1% of frames, rounded up, each is
    /// one frame time as FPS.
    struct Low {
        double byRank = 0; ///< The k-th longest frame.
        double byMean = 0; ///< The mean of the k longest.
        double byTime = 0; ///< The frame at which the longest ones first add up to 1% of the time.
    };

    std::size_t frames = 0;
    double averageFps = 0; ///< Frames over their total time.
    Nanos p50{};
    Nanos p99{};
    Nanos max{};
    Low onePercent;
    Low tenthPercent;
    /// Both are indices of frames.
    std::vector<std::size_t> stutters{};
    std::vector<std::size_t> hitches{};
};

/// All zero for no frames.
FrameFigures frameFigures(std::span<const Frame> frames);
/// For `part` of `all`. Its stutters are those that the whole run has there, since each is judged by earlier frames.
FrameFigures frameFigures(std::span<const Frame> part, const std::vector<Frame>& all);

inline constexpr double stutterFactor = 2.5;
inline constexpr std::size_t stutterWindow = 20;
/// A frame that is longer than its neighbours by less than this cannot be seen, whatever the ratio.
inline constexpr Nanos smallestHitch = 4ms;

/// A *stutter* is one frame that takes over 2.5 times the mean of the 20 before it.
std::vector<std::size_t> findStutters(std::span<const Frame> frames, double factor = stutterFactor);

/// A *hitch* is a moment at which motion visibly stops: one stutter, or several with at most one frame between them.
/// It is given as its longest frame. Stutters that are too short to see, or that begin a slower rate, make no hitch.
std::vector<std::size_t> findHitches(std::span<const Frame> frames);

/// The rule for hitches, applied to any rising list of `candidates`. Each must be over `factor` times the median of the
/// 20 frames before it.
std::vector<std::size_t> standingOut(std::span<const Frame> frames, const std::vector<std::size_t>& candidates,
                                     double factor);

} // namespace tickwork
