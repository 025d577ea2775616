#include "runsummary.h"

namespace tickwork {

void Tally::add(WallTime time, std::int64_t events)
{
    if (count == 0)
        first = time;
    last = time;
    count += events;
}

double Tally::rate(WallTime begin, WallTime end, Nanos paused) const
{
    if (count > 1 && last > first && paused == 0ns) {
        const Nanos slack = 2 * (last - first) / (count - 1);
        if (first - begin <= slack && end - last <= slack)
            return static_cast<double>(count - 1) / toSeconds(last - first);
    }
    const Nanos running = end - begin - paused;
    return running > 0ns ? static_cast<double>(count) / toSeconds(running) : 0;
}

} // namespace tickwork
