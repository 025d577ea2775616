#include "inks.h"
#include "plotcontent.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QWidget>

namespace tickwork {

namespace {

/// How much of its colour the earlier run's curve keeps.
constexpr float faintness = 0.42F;

/// Where the values of one lane go.
struct Scale {
    double xOf(double tick) const { return area.left() + (tick - ticks.low) / ticks.length() * (area.width() - 1); }
    double yOf(double value) const
    {
        return area.bottom() - 1 - std::clamp((value - values.low) / values.length(), 0.0, 1.0) * (area.height() - 1);
    }

    QRectF area;
    Range ticks;
    Range values;
};

Range valuesOf(const PlotContent::Lane& lane)
{
    Extremes all;
    for (const PlotContent::Line& line : lane) {
        for (const ValueCurve* curve : {&line.curve, &line.earlier}) {
            for (const ValueCurve::Piece& piece : curve->pieces)
                all.add(piece.values);
        }
    }
    // Further out, their difference would overflow.
    constexpr double largest = 1e300;
    const auto held = [&](double value) { return std::clamp(value, -largest, largest); };
    return all.hasFinite() ? Range{held(all.least), held(all.greatest)}.withRoom() : Range{};
}

/// Draws a curve as one upright bar for each column of pixels, with lines between those that are further apart.
class CurvePainter {
public:
    CurvePainter(QPainter& painter, const Scale& scale, const Inks& inks, const QColor& color)
        : m_painter(painter), m_scale(scale), m_inks(inks), m_color(color)
    {
    }

    void draw(const ValueCurve& curve);

private:
    struct Column {
        int x;
        int top;
        int bottom;
        bool isJoined;
    };
    void drawColumns();

    QPainter& m_painter;
    const Scale& m_scale;
    const Inks& m_inks;
    const QColor m_color;
    std::vector<Column> m_columns;
};

void CurvePainter::draw(const ValueCurve& curve)
{
    const QColor band = m_inks.tint(m_color, 0.3F);
    bool followsColumn = false;
    for (const ValueCurve::Piece& piece : curve.pieces) {
        const int x = qRound(m_scale.xOf(static_cast<double>(piece.first + piece.last) / 2));
        if (piece.values.hasNonFinite)
            m_painter.fillRect(x - 1, qRound(m_scale.area.top()), 3, 4, m_inks.alarm);
        const bool isJoined =
            std::exchange(followsColumn, piece.values.hasFinite() && !piece.isCoarse) && piece.isJoined;
        if (!piece.values.hasFinite())
            continue;
        const int top = qRound(m_scale.yOf(piece.values.greatest));
        const int bottom = qRound(m_scale.yOf(piece.values.least));
        if (piece.isCoarse) {
            m_painter.fillRect(QRect(QPoint(qRound(m_scale.xOf(static_cast<double>(piece.first) - 0.5)), top),
                                     QPoint(qRound(m_scale.xOf(static_cast<double>(piece.last) + 0.5)), bottom)),
                               band);
        } else if (!m_columns.empty() && m_columns.back().x == x) {
            m_columns.back().top = std::min(m_columns.back().top, top);
            m_columns.back().bottom = std::max(m_columns.back().bottom, bottom);
        } else {
            m_columns.push_back({x, top, bottom, isJoined});
        }
    }
    drawColumns();
}

void CurvePainter::drawColumns()
{
    const bool showsTicks = m_scale.area.width() / m_scale.ticks.length() >= 8;
    std::vector<QRect> bars;
    std::vector<QLine> lines;
    bars.reserve(m_columns.size());
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        Column column = m_columns[i];
        const bool isAlone = !column.isJoined && (i + 1 == m_columns.size() || !m_columns[i + 1].isJoined);
        if (showsTicks || isAlone)
            bars.emplace_back(QPoint(column.x - 1, column.top - 1), QPoint(column.x + 1, column.bottom + 1));
        if (const Column& last = m_columns[std::max<std::size_t>(i, 1) - 1];
            column.isJoined && column.x == last.x + 1) {
            column.top = std::min(column.top, last.bottom + 1);
            column.bottom = std::max(column.bottom, last.top - 1);
        } else if (column.isJoined) {
            const int start = std::clamp(column.top, last.top, last.bottom);
            lines.emplace_back(last.x, start, column.x, std::clamp(start, column.top, column.bottom));
        }
        bars.emplace_back(QPoint(column.x, column.top), QPoint(column.x, column.bottom));
    }
    m_painter.setPen(m_color);
    m_painter.drawLines(lines.data(), static_cast<int>(lines.size()));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_color);
    m_painter.drawRects(bars.data(), static_cast<int>(bars.size()));
}

class LanePainter {
    Q_DECLARE_TR_FUNCTIONS(LanePainter)

public:
    LanePainter(QPainter& painter, const QWidget& widget, const PlotContent& content)
        : m_painter(painter), m_content(content), m_inks(widget.palette()), m_size(widget.size())
    {
    }

    QRectF draw();

private:
    double widthOf(const QString& text) const { return m_metrics.horizontalAdvance(text); }
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& color);
    /// How many entries of a lane's legend go side by side. It does not depend on the readings, so no lane jumps.
    std::size_t legendColumns(const PlotContent::Lane& lane) const;
    double legendHeight(const PlotContent::Lane& lane) const;
    std::vector<ChartAxis::Mark> marksOf(Range values, double height) const;
    void drawHeadings();
    void drawTickAxis(const Scale& all, const std::vector<ChartAxis::Mark>& marks);
    void drawLegend(const PlotContent::Lane& lane, double top);
    void drawLane(const PlotContent::Lane& lane, const Scale& scale, const std::vector<ChartAxis::Mark>& tickMarks);
    void drawTickLine(const Scale& scale, std::optional<std::int64_t> tick, const QPen& pen);

    QPainter& m_painter;
    const PlotContent& m_content;
    const Inks m_inks;
    const QSizeF m_size;
    const QFontMetricsF m_metrics{m_painter.font()};
    const double m_line = std::ceil(m_metrics.height());
};

void LanePainter::write(const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& color)
{
    m_painter.setPen(color);
    m_painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                       widthOf(text) > box.width() ? m_metrics.elidedText(text, Qt::ElideRight, box.width()) : text);
}

std::size_t LanePainter::legendColumns(const PlotContent::Lane& lane) const
{
    double widest = 0;
    for (const PlotContent::Line& line : lane)
        widest = std::max(widest, widthOf(line.label + line.unit));
    widest += widthOf("0") * (m_content.comparison.isEmpty() ? 16 : 30);
    return std::clamp<std::size_t>(static_cast<std::size_t>(m_size.width() / widest), 1, lane.size());
}

double LanePainter::legendHeight(const PlotContent::Lane& lane) const
{
    const std::size_t rows = (lane.size() - 1) / legendColumns(lane) + 1;
    return m_line * static_cast<double>(rows) + 3;
}

/// One mark alone gives no scale.
std::vector<ChartAxis::Mark> LanePainter::marksOf(Range values, double height) const
{
    std::vector<ChartAxis::Mark> marks;
    for (int more = 0; more < 5 && marks.size() < 2; ++more)
        marks = ChartAxis{values, {}}.marks(std::max(height / (m_line * 1.5), 2.0) + more);
    if (marks.size() > 2 && static_cast<double>(marks.size()) * m_line > height)
        marks = {marks.front(), marks.back()};
    return marks;
}

void LanePainter::drawHeadings()
{
    const QRectF row(4, 2, m_size.width() - 10, m_line);
    const double noteWidth = widthOf(m_content.note);
    if (m_content.progress) {
        m_painter.fillRect(QRectF(0, 0, m_size.width() * *m_content.progress, 2), m_inks.first);
        write(row, Qt::AlignRight, m_content.note, m_inks.text);
    } else if (widthOf(m_content.heading) + noteWidth + 16 < row.width()) {
        write(row, Qt::AlignRight, m_content.note, m_inks.faint);
    }
    write(row.adjusted(0, 0, m_content.progress ? -noteWidth - 8 : 0, 0), Qt::AlignLeft, m_content.heading,
          m_inks.text);
    if (m_content.comparison.isEmpty())
        return;
    m_painter.fillRect(QRectF(4, std::round(2 + m_line * 1.5) - 1, 10, 2), m_inks.mixed(faintness));
    write(row.adjusted(14, m_line, 0, m_line), Qt::AlignLeft, m_content.comparison, m_inks.faint);
}

void LanePainter::drawTickAxis(const Scale& all, const std::vector<ChartAxis::Mark>& marks)
{
    const QRectF titles(4, all.area.bottom() + 2, m_size.width(), m_line);
    write(titles, Qt::AlignLeft, tr("tick"), m_inks.text);
    write(titles.translated(0, m_line), Qt::AlignLeft, tr("time"), m_inks.text);
    const auto secondsAt = [this](double tick) { return toSeconds(m_content.timeOf(std::llround(tick))); };
    const double shown = secondsAt(all.ticks.high) - secondsAt(all.ticks.low);
    const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(std::max(shown, 1e-9)))), 0, 6);
    double taken = 8 + std::max(widthOf(tr("tick")), widthOf(tr("time")));
    for (const auto& [tick, label] : marks) {
        const double rounded = QString::number(secondsAt(tick), 'f', decimals).toDouble();
        const QString time = tr("%1 s").arg(QString::number(rounded, 'f', QLocale::FloatingPointShortest));
        const double width = std::max(widthOf(label), widthOf(time)) + 1;
        const QRectF box(std::min(all.xOf(tick) - width / 2, m_size.width() - width), titles.top(), width, m_line);
        if (box.left() < taken)
            continue;
        taken = box.right() + 4;
        write(box, Qt::AlignHCenter, label, m_inks.faint);
        write(box.translated(0, m_line), Qt::AlignHCenter, time, m_inks.faint);
    }
}

void LanePainter::drawLegend(const PlotContent::Lane& lane, double top)
{
    const std::size_t columns = legendColumns(lane);
    const double width = (m_size.width() - 8) / static_cast<double>(columns);
    for (std::size_t i = 0; i < lane.size(); ++i) {
        const PlotContent::Line& line = lane[i];
        const std::size_t row = i / columns;
        const QRectF box(4 + width * static_cast<double>(i % columns), top + 2 + m_line * static_cast<double>(row),
                         width, m_line);
        m_painter.fillRect(QRectF(std::round(box.left()), std::round(box.center().y()) - 1, 10, 2),
                           Inks::ofRun(line.color, m_inks.isDark()));
        // The name gives way, and not the number.
        const QString name =
            m_metrics.elidedText(line.curve.isSampled ? tr("%1 (sampled)").arg(line.label) : line.label,
                                 Qt::ElideMiddle, std::max(width - 26 - widthOf(line.reading), width / 5));
        write(box.adjusted(14, 0, 0, 0), Qt::AlignLeft, name + "  " + line.reading, m_inks.text);
    }
}

void LanePainter::drawTickLine(const Scale& scale, std::optional<std::int64_t> tick, const QPen& pen)
{
    if (!tick || static_cast<double>(*tick) < scale.ticks.low || static_cast<double>(*tick) > scale.ticks.high)
        return;
    const double x = std::round(scale.xOf(static_cast<double>(*tick)));
    m_painter.setPen(pen);
    m_painter.drawLine(QPointF(x, scale.area.top()), QPointF(x, scale.area.bottom()));
}

void LanePainter::drawLane(const PlotContent::Lane& lane, const Scale& scale,
                           const std::vector<ChartAxis::Mark>& tickMarks)
{
    const QRectF& area = scale.area;
    m_painter.fillRect(area, m_inks.paper);
    for (const ChartAxis::Mark& mark : tickMarks)
        m_painter.fillRect(QRectF(std::round(scale.xOf(mark.value)), area.top(), 1, area.height()), m_inks.grid);
    double taken = area.bottom() + m_line;
    for (const auto& [value, label] : marksOf(scale.values, area.height())) {
        const double y = std::round(scale.yOf(value));
        m_painter.fillRect(QRectF(area.left(), y, area.width(), 1), m_inks.grid);
        // A label stays clear of the legends above and below its lane.
        const double middle = std::max(std::min(y, area.bottom() - m_line / 4), area.top() + m_line / 4);
        if (taken - middle >= m_line * 0.7) {
            write(QRectF(0, middle - m_line / 2, area.left() - 4, m_line), Qt::AlignRight, label, m_inks.faint);
            taken = middle;
        }
    }

    // These lie under the curves, where they cannot hide a spike.
    drawTickLine(scale, m_content.parting, QPen(m_inks.alarm, 1, Qt::DotLine));
    drawTickLine(scale, m_content.present, QPen(m_inks.text, 1, Qt::DashLine));
    drawTickLine(scale, m_content.pointer, QPen(m_inks.mixed(0.5F)));
    m_painter.setClipRect(area.adjusted(-1, -1, 1, 1));
    for (const PlotContent::Line& line : lane)
        CurvePainter(m_painter, scale, m_inks, m_inks.tint(Inks::ofRun(line.color, m_inks.isDark()), faintness))
            .draw(line.earlier);
    for (const PlotContent::Line& line : lane)
        CurvePainter(m_painter, scale, m_inks, Inks::ofRun(line.color, m_inks.isDark())).draw(line.curve);
    m_painter.setClipping(false);
}

QRectF LanePainter::draw()
{
    drawHeadings();
    const double top = 2 + m_line * (m_content.comparison.isEmpty() ? 1 : 2);
    const double height = std::max(m_size.height() - top - 2 * m_line - 4, 1.0);
    double legends = 0;
    for (const PlotContent::Lane& lane : m_content.lanes)
        legends += legendHeight(lane);
    const auto count = static_cast<double>(std::max<std::size_t>(m_content.lanes.size(), 1));
    const double laneHeight = std::max(std::floor((height - legends) / count), 2.0);

    std::vector<Range> values;
    double left = widthOf("-0.00");
    for (const PlotContent::Lane& lane : m_content.lanes) {
        for (const ChartAxis::Mark& mark : marksOf(values.emplace_back(valuesOf(lane)), laneHeight))
            left = std::max(left, widthOf(mark.label));
    }
    left = std::min(std::ceil(left) + 8, std::floor(m_size.width() / 2));
    const Scale all{{left, top, std::max(m_size.width() - left - 8, 2.0), height}, m_content.ticks.drawable(), {}};
    const double markWidth = widthOf(QString::number(std::llround(all.ticks.high)) + "00000");
    const std::vector<ChartAxis::Mark> tickMarks =
        ChartAxis{all.ticks, {}}.marks(std::min(all.area.width() / markWidth, all.ticks.length()));
    drawTickAxis(all, tickMarks);

    double y = top;
    for (std::size_t i = 0; i < values.size(); ++i) {
        drawLegend(m_content.lanes[i], y);
        y += legendHeight(m_content.lanes[i]);
        drawLane(m_content.lanes[i], {{left, y, all.area.width(), laneHeight}, all.ticks, values[i]}, tickMarks);
        y += laneHeight;
    }
    if (values.empty()) {
        m_painter.fillRect(all.area, m_inks.paper);
        m_painter.setPen(m_inks.faint);
        m_painter.drawText(all.area, Qt::AlignCenter | Qt::TextWordWrap, m_content.whenEmpty);
    }
    return all.area;
}

} // namespace

QRectF PlotContent::draw(QPainter& painter, const QWidget& widget) const
{
    QFont small = widget.font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.9);
    painter.setFont(small);
    return LanePainter(painter, widget, *this).draw();
}

} // namespace tickwork
