#pragma once

#include "series.h"

#include <functional>
#include <memory>
#include <optional>

namespace tickwork {

/// What a chart shows, for a widget and a web page alike: values over time, with a labelled level and marked samples.
struct ChartContent {
    struct Layer {
        QString name; ///< For the legend; may be empty.
        std::shared_ptr<const Series> series;
    };
    struct Level {
        double value;
        QString label;
    };

    /// A layer's colour, as 0xRRGGBB. They stay apart for colour-blind eyes too, and repeat after six.
    static unsigned colorOf(std::size_t layer, bool onDark);

    ChartAxis x;
    QString yTitle;
    std::vector<Layer> layers{};
    Layer marks{};
    std::optional<Level> level{};
    QString note{}; ///< In the top row.
    QString whenEmpty{};
    /// For long series with no gaps: see Series::Column.
    bool showsDenseAsBand = false;
    /// Dashes tell two sides of one run apart, but would hide the spikes of runs that are being compared.
    bool hasSolidLines = false;
    /// The tool tip for a small range of x, in place of the layers' greatest values.
    std::function<QString(Range)> describe{};

    /// Empty if no layer has a sample in the range of x.
    std::optional<Range> visibleValues() const;
    Range yRange() const;
};

} // namespace tickwork
