#include "trace.h"

namespace tickwork {

void Trace::clearRecords()
{
    frames.clear();
    details.clear();
    animationErrors.clear();
    ticks.clear();
    inputs.clear();
    spans.clear();
    watches.clear();
}

Trace asLogged(const Trace& live)
{
    Trace log{.animationErrors = live.animationErrors, .refresh = live.refresh};
    WallTime swap{};
    for (std::size_t i = 0; i < live.frames.size(); ++i) {
        const FrameDetail& detail = live.details.at(i);
        log.frames.push_back({swap += live.frames[i].interval, live.frames[i].interval});
        if (detail.shownInterval)
            log.displayed.push_back({swap, *detail.shownInterval});
        if (detail.shown)
            log.presentLatencies.push_back({swap, *detail.shown - detail.swapCalled});
        if (detail.shownTimes != ShownTimes::Swap)
            log.droppedFrames = log.droppedFrames.value_or(0) + (detail.shown ? 0 : 1);
    }
    for (const InputRecord& input : live.inputs) {
        if (const std::size_t frame = indexAt(live.frames, input.received); input.shown && frame < log.frames.size())
            log.inputLatencies.push_back({log.frames[frame].swap, *input.shown - input.received});
    }
    return log;
}

} // namespace tickwork
