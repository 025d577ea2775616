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

} // namespace tickwork
