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
    Trace log{.refresh = live.refresh};
    WallTime swap{};
    for (std::size_t i = 0; i < live.frames.size(); ++i) {
        const FrameDetail& detail = live.details.at(i);
        log.frames.push_back({swap += live.frames[i].interval, live.frames[i].interval});
        if (detail.shownInterval)
            log.displayed.push_back({swap, *detail.shownInterval});
        if (detail.shownTimes != ShownTimes::Swap)
            log.droppedFrames = log.droppedFrames.value_or(0) + (detail.shown ? 0 : 1);
    }
    return log;
}

} // namespace tickwork
