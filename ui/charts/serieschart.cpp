#include "serieschart.h"

namespace tickwork {

SeriesChart::SeriesChart(const QString& name, int lines, std::function<Content()> source)
    : Chart(name, lines), m_source(std::move(source))
{
}

std::optional<Range> SeriesChart::visibleValues() const
{
    std::optional<Range> all;
    for (const Layer& layer : m_content.layers) {
        const std::size_t first = layer.series->indexAt(m_content.x.range.low);
        const std::size_t last = layer.series->indexAt(std::nextafter(m_content.x.range.high, INFINITY));
        if (first >= last)
            continue;
        const Range own = layer.series->extremes(first, last);
        all = Range{std::min(own.low, all.value_or(own).low), std::max(own.high, all.value_or(own).high)};
    }
    return all;
}

void SeriesChart::draw(QPainter& painter)
{
    m_content = m_source();
    const std::optional<Range> values = visibleValues();
    Range y = values.value_or(Range{});
    if (m_content.level)
        y.high = std::max(y.high, m_content.level->value * 1.4);
    if (m_content.fromZero) {
        y = {y.low < 0 ? -Plot::roundUp(-y.low) : 0, Plot::roundUp(y.high * 1.1)};
    } else {
        const double room = y.length() > 0 ? y.length() / 10 : std::max(std::abs(y.low) / 100, 1.0);
        y = {y.low - room, y.high + room};
    }

    Plot plot(painter, *this, m_content.x, {y, m_content.yTitle});
    m_area = plot.area();
    const Inks& inks = plot.inks();
    const std::array pens{QPen(inks.first, 1), QPen(inks.second, 1, Qt::DotLine), QPen(inks.third, 1, Qt::DashLine)};
    const std::size_t layerCount = std::min(m_content.layers.size(), pens.size());
    if (m_content.marks.series && m_content.marks.series->size() > 0) {
        plot.addLegend(m_content.marks.name, [&](const QRectF& box) {
            plot.drawMarker({box.center().x(), box.bottom()}, inks.alarm);
        });
    }
    for (std::size_t i = layerCount; i-- > 0;) {
        if (!m_content.layers[i].name.isEmpty())
            plot.addLegend(m_content.layers[i].name, pens[i]);
    }
    const QPen dashed(inks.text, 1, Qt::DashLine);
    if (m_content.level && values)
        plot.addLegend(m_content.level->label, dashed);
    plot.addNote(m_content.note);

    painter.setClipRect(m_area.adjusted(0, -8, 0, 1));
    for (std::size_t i = layerCount; i-- > 0;) {
        painter.setPen(pens[i]);
        for (const QPolygonF& piece : m_content.layers[i].series->outline(plot))
            piece.size() == 1 ? painter.drawEllipse(piece.front(), 2, 2) : painter.drawPolyline(piece);
    }
    if (m_content.marks.series) {
        for (const QPolygonF& piece : m_content.marks.series->outline(plot)) {
            for (const QPointF& point : piece)
                plot.drawMarker(point - QPointF(0, 1), inks.alarm);
        }
    }

    if (m_content.level && values)
        plot.drawLevel(m_content.level->value, dashed);
    if (m_content.cursor) {
        const double x = plot.xOf(*m_content.cursor);
        painter.setPen(dashed);
        painter.drawLine(QPointF(x, m_area.top()), QPointF(x, m_area.bottom()));
    }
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
    QStringList lines;
    for (const Layer& layer : m_content.layers) {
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
