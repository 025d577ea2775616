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

std::map<std::int64_t, double> watchedByTick(const Trace& trace, const std::string& name, std::int64_t first,
                                             std::int64_t last)
{
    const auto index = std::find(trace.names.begin(), trace.names.end(), name) - trace.names.begin();
    std::map<std::int64_t, double> values;
    for (auto watch = trace.watches.rbegin(); watch != trace.watches.rend() && last >= first; ++watch) {
        if (watch->name == index && watch->tick >= first && watch->tick <= last)
            values.try_emplace(watch->tick, watch->value);
        if (watch->isLive)
            last = std::min(last, watch->tick);
    }
    return values;
}

} // namespace tickwork
