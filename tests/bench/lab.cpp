#include "cases.h"
#include "simulator.h"

namespace bench {

namespace {

/// simulated-minute: all four loops, at 60 UPS on 144 Hz.
QJsonObject simulatedMinute(const QStringList& /*arguments*/)
{
    return {{"ms", medianMs(15, [] {
                 for (const LoopKind kind : allLoops)
                     simulate(kind, {.settings = {.ups = Rate(60), .tickCost = {2ms, 6ms}},
                                     .refresh = Rate(144),
                                     .duration = 60s});
             })}};
}

const bool addedLab = addCase("simulated-minute", Needs::Core, simulatedMinute);

} // namespace

} // namespace bench
