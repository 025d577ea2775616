#include "serieschart.h"

namespace tickwork {

std::vector<QPolygonF> SeriesChart::outline(const Series& series, const Plot& plot)
{
    std::vector<QPolygonF> pieces;
    auto gap = series.gaps().begin();
    const std::size_t end = std::min(series.indexAt(plot.valueAtX(plot.area().right())) + 1, series.size());
    for (std::size_t i = std::max<std::size_t>(series.indexAt(plot.valueAtX(plot.area().left())), 1) - 1; i < end;) {
        if (pieces.empty() || (gap != series.gaps().end() && *gap <= i))
            pieces.emplace_back();
        gap = std::upper_bound(gap, series.gaps().end(), i);
        QPolygonF& points = pieces.back();
        const double column = std::floor(plot.xOf(series.x(i)));
        const std::size_t next = std::clamp(series.indexAt(plot.valueAtX(column + 1)), i + 1, end);
        const Range values = series.extremes(i, next);
        points << QPointF(column, plot.yOf(values.high));
        if (next > i + 1)
            points << QPointF(column, plot.yOf(values.low));
        i = next;
    }
    return pieces;
}

SeriesChart::SeriesChart(const QString& name, int lines, std::function<ChartContent()> source)
    : Chart(name, lines), m_source(std::move(source))
{
}

void SeriesChart::drawLayer(QPainter& painter, const Plot& plot, const Series& series, const QPen& pen) const
{
    const std::vector<Series::Column> columns = m_content.showsDenseAsBand
                                                    ? series.denseColumns(m_content.x.range, qRound(m_area.width()))
                                                    : std::vector<Series::Column>();
    QColor band = pen.color();
    band.setAlphaF(0.35F);
    QPolygonF means;
    for (const Series::Column& column : columns) {
        const double x = std::floor(plot.xOf(column.x));
        const double top = plot.yOf(column.values.high);
        painter.fillRect(QRectF(x, top, 1, plot.yOf(column.values.low) - top + 1), band);
        means << QPointF(x, plot.yOf(column.mean));
    }
    painter.setPen(pen);
    for (const QPolygonF& piece : columns.empty() ? outline(series, plot) : std::vector{means})
        piece.size() == 1 ? painter.drawEllipse(piece.front(), 2, 2) : painter.drawPolyline(piece);
}

void SeriesChart::draw(QPainter& painter)
{
    m_content = m_source();
    const std::optional<Range> values = m_content.visibleValues();
    Plot plot(painter, *this, m_content.x, {m_content.yRange(), m_content.yTitle});
    m_area = plot.area();
    const Inks& inks = plot.inks();
    const auto penOf = [&](std::size_t layer) {
        return QPen(Inks::ofRun(layer, inks.isDark()), 1,
                    std::array{Qt::SolidLine, Qt::DotLine, Qt::DashLine, Qt::DashDotLine}.at(
                        m_content.hasSolidLines ? 0 : layer % 4));
    };
    const std::size_t layerCount = m_content.layers.size();
    if (m_content.marks.series && m_content.marks.series->size() > 0) {
        plot.addLegend(m_content.marks.name, [&](const QRectF& box) {
            plot.drawMarker({box.center().x(), box.bottom()}, inks.alarm);
        });
    }
    for (std::size_t i = layerCount; i-- > 0;) {
        if (!m_content.layers[i].name.isEmpty())
            plot.addLegend(m_content.layers[i].name, penOf(i));
    }
    const QPen dashed(inks.text, 1, Qt::DashLine);
    if (m_content.level && values)
        plot.addLegend(m_content.level->label, dashed);
    plot.addNote(m_content.note);

    painter.setClipRect(m_area.adjusted(0, -8, 0, 1));
    for (std::size_t i = layerCount; i-- > 0;)
        drawLayer(painter, plot, *m_content.layers[i].series, penOf(i));
    if (m_content.marks.series) {
        for (const QPolygonF& piece : outline(*m_content.marks.series, plot)) {
            for (const QPointF& point : piece)
                plot.drawMarker(point - QPointF(0, 1), inks.alarm);
        }
    }

    if (m_content.level && values)
        plot.drawLevel(m_content.level->value, dashed);
    if (!values)
        plot.drawMessage(m_content.whenEmpty);
    painter.setClipping(false);
}

double SeriesChart::valueAtX(double x) const
{
    const Range& range = m_content.x.range;
    return range.low + std::clamp((x - m_area.left()) / m_area.width(), 0.0, 1.0) * range.length();
}

QString SeriesChart::toolTipAt(QPointF place) const
{
    if (m_content.describe)
        return m_area.contains(place) ? m_content.describe({valueAtX(place.x() - 3), valueAtX(place.x() + 3)})
                                      : QString();
    QStringList lines;
    for (const ChartContent::Layer& layer : m_content.layers) {
        const std::size_t first = layer.series->indexAt(valueAtX(place.x() - 3));
        const std::size_t last = layer.series->indexAt(valueAtX(place.x() + 3));
        if (first < last && m_area.contains(place)) {
            lines << tr("%1: up to %2 here")
                         .arg(layer.name.isEmpty() ? m_content.yTitle : layer.name + ", " + m_content.yTitle,
                              QString::number(layer.series->extremes(first, last).high, 'g', 4));
        }
    }
    return lines.join('\n');
}

} // namespace tickwork
