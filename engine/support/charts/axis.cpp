#include "axis.h"

namespace tickwork {

namespace {

/// With all the digits in which it differs from the next mark.
QString labelOf(double value, double step, double largest)
{
    const int lastDigit = static_cast<int>(std::floor(std::log10(step) + 1e-9));
    if (largest < 1e12 && (lastDigit >= -6 || largest >= 1e-3))
        return QString::number(value, 'f', std::max(-lastDigit, 0));
    return QString::number(value, 'g',
                           std::clamp(static_cast<int>(std::floor(std::log10(largest))) - lastDigit + 1, 1, 17));
}

} // namespace

Range Range::withRoom() const
{
    const double size = std::max(std::abs(low), std::abs(high));
    // Any closer, and the marks would be lost in rounding.
    const double room = length() > 0 ? std::max(length() / 10, size * 1e-13) : std::max(size / 100, 1.0);
    return {low - room, high + room};
}

std::vector<ChartAxis::Mark> ChartAxis::marks(double most) const
{
    if (!ownMarks.empty())
        return ownMarks;
    const Range shown = range.drawable();
    const double rough = shown.length() / std::max(most, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    const double first = std::ceil(shown.low / step - 1e-9);
    const double largest = std::max(std::abs(shown.low), std::abs(shown.high));
    std::vector<Mark> round;
    for (int i = 0; i <= most + 1 && (first + i) * step <= shown.high + step * 1e-9; ++i)
        round.push_back({(first + i) * step, labelOf((first + i) * step + 0.0, step, largest)});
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
