#pragma once

#include "chart.h"
#include "series.h"

#include <memory>
#include <optional>

namespace tickwork {

/// Values over time, with labelled levels and marked samples.
class SeriesChart : public Chart {
    Q_OBJECT

public:
    struct Layer {
        QString name; ///< For the legend; may be empty.
        std::shared_ptr<const Series> series;
    };
    struct Level {
        double value;
        QString label;
    };
    struct Content {
        Plot::Axis x;
        QString yTitle;
        std::vector<Layer> layers{};
        Layer marks{};
        std::optional<Level> level{};
        std::optional<double> cursor{}; ///< The present, on the x axis.
        QString note{};                 ///< In the top row.
        QString whenEmpty{};
        bool fromZero = true;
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

    /// `source` is asked at each drawing.
    SeriesChart(const QString& name, int lines, std::function<Content()> source);

    const Content& content() const { return m_content; }

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    double valueAtX(double x) const;
    const QRectF& area() const { return m_area; }

private:
    void drawLayer(QPainter& painter, const Plot& plot, const Series& series, const QPen& pen) const;

    std::function<Content()> m_source;
    Content m_content;
    QRectF m_area;
};

} // namespace tickwork
