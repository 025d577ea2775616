#include "runsummary.h"

namespace tickwork {

void Tally::add(WallTime time, std::int64_t events)
{
    if (count == 0)
        first = time;
    last = time;
    count += events;
}

double Tally::rate(WallTime begin, WallTime end) const
{
    if (count > 1 && last > first) {
        const Nanos slack = 2 * (last - first) / (count - 1);
        if (first - begin <= slack && end - last <= slack)
            return static_cast<double>(count - 1) / toSeconds(last - first);
    }
    return end > begin ? static_cast<double>(count) / toSeconds(end - begin) : 0;
}

} // namespace tickwork
