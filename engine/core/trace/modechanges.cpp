#include "modechanges.h"

#include "intervals.h"

namespace tickwork {

namespace {

/// Without the modes that lasted only a moment, such as the one that a window has until Windows has found it a better;
/// unless they keep coming.
std::vector<ModeStart> lastingModes(const Trace& trace)
{
    std::vector<ModeStart> lasting;
    const std::vector<ModeStart>& all = trace.modeStarts;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const WallTime end = i + 1 < all.size() ? all[i + 1].time : trace.frames.back().swap;
        if (end - all[i].time >= 250ms && end > endOfLogsStart &&
            (lasting.empty() || lasting.back().mode != all[i].mode))
            lasting.push_back(all[i]);
    }
    constexpr std::size_t fewestFlickers = 10;
    return lasting.size() < 2 && recordsIn(all, endOfLogsStart).size() >= fewestFlickers ? all : lasting;
}

Nanos usualLatency(const Trace& trace, WallTime from, WallTime to)
{
    return medianOf(lengthsOf(recordsIn(trace.presentLatencies, from, to)));
}

} // namespace

PresentMode mainModeOf(const Trace& trace)
{
    const auto most = std::max_element(trace.framesByMode.begin(), trace.framesByMode.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    return most == trace.framesByMode.end() ? PresentMode::Unknown : most->first;
}

std::optional<Finding> findPresentMode(const Trace& trace)
{
    const std::vector<ModeStart> modes = lastingModes(trace);
    if (modes.size() < 2) {
        const PresentMode mode = mainModeOf(trace);
        if (!isCopiedToDesktop(mode))
            return std::nullopt;
        return Finding{.kind = Finding::Kind::PresentMode, .to = trace.frames.back().swap, .modes = {mode, mode}};
    }
    // A change to the compositor costs most. Failing that, the first is told.
    const auto worse = std::adjacent_find(modes.begin(), modes.end(), [](const ModeStart& a, const ModeStart& b) {
        return !isComposed(a.mode) && isComposed(b.mode);
    });
    const auto before = worse == modes.end() ? modes.begin() : worse;
    const ModeStart& after = before[1];
    return Finding{.kind = Finding::Kind::PresentMode,
                   .from = after.time,
                   .to = after.time,
                   .count = modes.size() - 1,
                   .usual = usualLatency(trace, before->time, after.time),
                   .unusual =
                       usualLatency(trace, after.time, before + 2 == modes.end() ? WallTime::max() : before[2].time),
                   .modes = {before->mode, after.mode}};
}

bool isAtModeChange(const Trace& trace, const Frame& frame)
{
    constexpr std::size_t framesAround = 5;
    if (trace.modeStarts.size() < 2)
        return false;
    const std::size_t index = std::min(indexAt(trace.frames, frame.swap), trace.frames.size() - 1);
    const WallTime from = trace.frames[index - std::min(index, framesAround)].swap;
    const WallTime to = trace.frames[std::min(index + framesAround, trace.frames.size() - 1)].swap;
    return !recordsIn(trace.modeStarts, std::max(from, trace.modeStarts[1].time), to + 1ns).empty();
}

} // namespace tickwork
