#pragma once

#include "rawlog.h"

namespace tickwork {

inline double positive(double value)
{
    return value > 0 ? value : NAN;
}

/// One stream's numbers, as they would be under some reading of its time column. It changes nothing.
class Columns {
public:
    Columns(const std::vector<LogRow>& rows, bool timeIsTimestamps, double framesPerRow)
        : m_rows(rows), m_areStamps(timeIsTimestamps), m_framesPerRow(std::max(framesPerRow, 1.0))
    {
    }

    /// Timestamps give one frame fewer than they have rows.
    std::size_t size() const { return m_rows.size() - (m_areStamps ? 1 : 0); }
    double time(std::size_t i) const
    {
        return m_areStamps ? (m_rows[i + 1].time - m_rows[i].time) / m_framesPerRow : m_rows[i].time;
    }
    double clock(std::size_t i) const { return m_areStamps ? m_rows[i + 1].time : m_rows[i].clock; }
    bool followsMissingRows(std::size_t i) const { return m_rows[i + (m_areStamps ? 1 : 0)].followsMissingRows; }
    double clockStep(std::size_t i) const { return i > 0 ? clock(i) - clock(i - 1) : NAN; }

    /// The median of `value(i)` over the rows after the first, without NaNs. Of a long log, a few thousand rows will
    /// do.
    template <typename Value>
    double typical(Value value) const
    {
        std::vector<double> values;
        // An odd stride does not fall in step with frames that alternate.
        for (std::size_t i = size() > 1 ? 1 : 0; i < size(); i += size() / 8000 * 2 + 1) {
            if (const double each = value(i); !std::isnan(each))
                values.push_back(each);
        }
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::nth_element(values.begin(), middle, values.end());
        return values.empty() ? NAN : *middle;
    }

    /// NaN if no row has one, as for the next two.
    double usualTime() const
    {
        double usual = typical([this](std::size_t i) { return positive(time(i)); });
        for (std::size_t i = 0; i < size() && std::isnan(usual); ++i)
            usual = positive(time(i));
        return usual;
    }

    double meanTime() const
    {
        double sum = 0;
        double count = 0;
        for (std::size_t i = 0; i < size(); ++i) {
            sum += time(i) >= 0 ? time(i) : 0;
            count += time(i) >= 0 ? 1 : 0;
        }
        return sum / count;
    }

    bool hasFixedTime() const
    {
        std::size_t changes = 0;
        for (std::size_t i = 1; i < size(); ++i)
            changes += time(i) != time(i - 1) ? 1 : 0;
        return changes * 100 <= size();
    }

    double usualFps() const
    {
        return typical([this](std::size_t i) { return positive(m_rows[i + (m_areStamps ? 1 : 0)].fps); });
    }

    /// How far the clock moves for each unit of time. Judged over a dozen rows at once, so that it does not matter
    /// whether a row's clock marks its frame's start or end.
    double clockPerTime() const
    {
        const std::size_t length = std::min<std::size_t>(12, size() - 1);
        return positive(typical([&](std::size_t i) {
            double sum = 0;
            for (std::size_t row = i; row < std::min(i + length, size()); ++row)
                sum += time(row);
            return i == 0 || i + length > size() ? NAN : (clock(i + length - 1) - clock(i - 1)) / positive(sum);
        }));
    }

private:
    const std::vector<LogRow>& m_rows;
    bool m_areStamps;
    double m_framesPerRow;
};

} // namespace tickwork
