#pragma once

#include "axis.h"

namespace tickwork {

/// Values along a rising x. It keeps the extremes of ever larger blocks, so that drawing it costs by the pixel and not
/// by the sample, and no spike is ever missed.
class Series {
public:
    /// A value that is not finite is left out.
    void add(double x, double y);
    /// No line joins the last value to the next.
    void addGap() { m_gaps.push_back(size()); }

    std::size_t size() const { return m_x.size(); }
    double x(std::size_t index) const { return m_x[index]; }
    double y(std::size_t index) const { return m_y[index]; }
    /// The samples that have a gap before them.
    const std::vector<std::size_t>& gaps() const { return m_gaps; }
    /// The first sample at or after `x`.
    std::size_t indexAt(double x) const;
    /// Of the samples from `first` up to `last`, of which there must be some.
    Range extremes(std::size_t first, std::size_t last) const;

    /// A series with several samples to a pixel is a solid block if it is drawn as a line. It is drawn as a band from
    /// each column's least to its greatest value instead, with a line through the means.
    struct Column {
        double x;
        Range values;
        double mean;
    };
    /// Empty if the series is not that dense in this range of x.
    std::vector<Column> denseColumns(Range x, int count) const;

private:
    std::vector<double> m_x;
    std::vector<double> m_y;
    std::vector<double> m_sums{0}; ///< Of the values before each index.
    std::vector<std::size_t> m_gaps;
    /// Level n has the extremes of each whole block of 8 to the power n + 1 samples.
    std::vector<std::vector<Range>> m_levels;
};

} // namespace tickwork
