#include "svgchart.h"

#include <QRect>
#include <QStringList>

namespace tickwork {

namespace {

constexpr QRect area(56, 26, 890, 240);

QString pixels(double value)
{
    return QString::number(value, 'f', 1);
}

class Drawing {
public:
    explicit Drawing(const ChartContent& content) : m_content(content), m_y(content.yRange()) {}

    Markup axes() const
    {
        const auto label = [](double x, double y, const char* anchor, const QString& text) {
            return Markup("text", {{"x", pixels(x)}, {"y", pixels(y)}, {"text-anchor", anchor}}, text);
        };
        Markup labels =
            label(4, 14, "start", m_content.yTitle) + label(area.right(), area.bottom() + 36, "end", m_content.x.title);
        QString grid;
        for (const auto& [value, text] : m_content.x.marks(12)) {
            grid += 'M' + point(value, m_y.low) + 'L' + point(value, m_y.high);
            labels += label(xOf(value), area.bottom() + 18, "middle", text);
        }
        for (const auto& [value, text] : ChartAxis{m_y, {}}.marks(8)) {
            grid += 'M' + point(m_content.x.range.low, value) + 'L' + point(m_content.x.range.high, value);
            labels += label(area.left() - 6, yOf(value) + 4, "end", text);
        }
        return Markup("path", {{"d", grid}, {"stroke", "#dde1e6"}}) + labels;
    }

    Markup layer(const Series& series, const QString& color) const
    {
        const std::vector<Series::Column> columns = series.denseColumns(m_content.x.range, area.width());
        QString band;
        QStringList line;
        for (const Series::Column& column : columns) {
            band += 'M' + point(column.x, column.values.low) + 'V' + pixels(yOf(column.values.high));
            line << point(column.x, column.mean);
        }
        for (std::size_t i = series.indexAt(m_content.x.range.low); columns.empty() && i < endOf(series); ++i)
            line << point(series.x(i), series.y(i));
        return Markup("path", {{"d", band}, {"stroke", color}, {"opacity", "0.4"}}) +
               Markup("polyline", {{"points", line.join(' ')}, {"stroke", color}, {"fill", "none"}});
    }

    /// At most one for each few pixels, with the values under the pointer.
    Markup marks(const Series& series) const
    {
        Markup all;
        const double width = m_content.x.range.length() / area.width() * 4;
        for (std::size_t first = series.indexAt(m_content.x.range.low); first < endOf(series);) {
            const std::size_t last = std::clamp(series.indexAt(series.x(first) + width), first + 1, endOf(series));
            const QString values = m_content.describe
                                       ? m_content.describe({series.x(first) - 1e-6, series.x(last - 1) + 1e-6})
                                       : QString();
            all += Markup("path",
                          {{"d", 'M' + point(series.x(first), series.extremes(first, last).high) + "l-4,-8h8z"},
                           {"class", "mark"}},
                          Markup("title", {}, values));
            first = last;
        }
        return all;
    }

private:
    std::size_t endOf(const Series& series) const
    {
        return series.indexAt(std::nextafter(m_content.x.range.high, INFINITY));
    }
    double xOf(double x) const
    {
        return area.left() + (x - m_content.x.range.low) / m_content.x.range.length() * area.width();
    }
    double yOf(double y) const { return area.top() + (m_y.high - y) / m_y.length() * area.height(); }
    QString point(double x, double y) const { return pixels(xOf(x)) + ',' + pixels(yOf(y)); }

    const ChartContent& m_content;
    Range m_y;
};

} // namespace

Markup svgChart(const ChartContent& content, const QString& name)
{
    const Drawing drawing(content);
    Markup layers;
    Markup legend;
    for (std::size_t i = 0; i < content.layers.size(); ++i) {
        const QString color = QString::asprintf("#%06x", ChartContent::colorOf(i, false));
        layers = drawing.layer(*content.layers[i].series, color) + layers;
        if (!content.layers[i].name.isEmpty())
            legend += Markup("span", {{"style", "color:" + color}}, "━ " + content.layers[i].name);
    }
    if (content.marks.series && content.marks.series->size() > 0) {
        layers += drawing.marks(*content.marks.series);
        legend += Markup("span", {{"class", "alarm"}}, "▼ " + content.marks.name);
    }
    return Markup("svg", {{"viewBox", "0 0 960 310"}, {"role", "img"}, {"aria-label", name}}, drawing.axes() + layers) +
           Markup("p", {{"class", "legend"}}, legend);
}

} // namespace tickwork
