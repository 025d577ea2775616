#include "axis.h"

namespace tickwork {

std::vector<ChartAxis::Mark> ChartAxis::marks(double most) const
{
    if (!ownMarks.empty())
        return ownMarks;
    const Range shown = range.drawable();
    const double rough = shown.length() / std::max(most, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    const double first = std::ceil(shown.low / step - 1e-9);
    std::vector<Mark> round;
    for (int i = 0; i <= most + 1 && (first + i) * step <= shown.high + step * 1e-9; ++i)
        round.push_back({(first + i) * step, QString::number((first + i) * step + 0.0, 'g', 7)});
    return round;
}

double ChartAxis::roundUp(double value)
{
    if (!(value > 0))
        return 1;
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double step : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (value <= step * power)
            return step * power;
    }
    return 10 * power;
}

} // namespace tickwork
