#include "readout.h"

#include "inks.h"
#include "sizes.h"

#include <QPainter>

namespace tickwork {

Readout::Readout(const QString& name, int rowCount, std::function<std::vector<FigureRow>()> rows)
    : Instrument(name), m_rowCount(rowCount), m_source(std::move(rows))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QRect Readout::boxOf(int row) const
{
    const int height = fontMetrics().height() + 3;
    return {6, 2 + row * height, width() - 12, height};
}

QSize Readout::sizeHint() const
{
    return {digitsWide(*this, 28), boxOf(m_rowCount - 1).bottom() + 3};
}

FigureRow Readout::row(const QString& label) const
{
    const auto found =
        std::find_if(m_rows.begin(), m_rows.end(), [&](const FigureRow& each) { return each.label == label; });
    return found == m_rows.end() ? FigureRow{} : *found;
}

void Readout::draw(QPainter& painter)
{
    m_rows = m_source();
    QString spoken;
    int index = 0;
    for (const FigureRow& row : m_rows) {
        drawRow(painter, row, boxOf(index++));
        spoken += QStringList{row.label, row.value, row.otherValue}.join(' ').trimmed() + '\n';
    }
    setAccessibleDescription(spoken);
}

void Readout::drawRow(QPainter& painter, const FigureRow& row, const QRect& box) const
{
    const Inks inks(palette());
    QFont own = font();
    own.setBold(row.isHeading);
    painter.setFont(own);
    if (row.isHeading)
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, inks.grid);

    const int flags = Qt::AlignVCenter | Qt::TextSingleLine;
    QRect valueBox;
    painter.setPen(row.isHeld ? inks.faint : inks.text);

    painter.drawText(box, flags | Qt::AlignRight, row.value, &valueBox);
    const int labelWidth = box.width() - valueBox.width() - 8;
    painter.setPen(inks.text);
    painter.drawText(box, flags, painter.fontMetrics().elidedText(row.label, Qt::ElideRight, labelWidth));
}

QString Readout::toolTipAt(QPointF place) const
{
    int index = 0;
    for (const FigureRow& row : m_rows) {
        if (boxOf(index++).contains(place.toPoint()))
            return row.help;
    }
    return {};
}

QRect Tiles::boxOf(int row) const
{
    const int pitch = (width() - 6) / rowCount();
    return {6 + row * pitch, 6, pitch - 6, fontMetrics().height() * 4 + 14};
}

void Tiles::drawRow(QPainter& painter, const FigureRow& row, const QRect& box) const
{
    const Inks inks(palette());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks.paper);
    painter.drawRoundedRect(box, 5, 5);

    const QRect inner = box.adjusted(8, 4, -4, -4);
    painter.setFont(font());
    painter.setPen(inks.faint);
    painter.drawText(inner, Qt::AlignTop, row.label);
    painter.drawText(inner, Qt::AlignBottom, fontMetrics().elidedText(row.otherValue, Qt::ElideRight, inner.width()));

    QFont large = font();
    large.setBold(true);
    const double widest = inner.width() / std::max(QFontMetricsF(large).horizontalAdvance(row.value), 1.0);
    large.setPointSizeF(QFontInfo(large).pointSizeF() * std::clamp(widest, 0.5, 2.3));
    painter.setFont(large);
    painter.setPen(row.isHeld ? inks.faint : inks.text);
    painter.drawText(inner, Qt::AlignVCenter | Qt::TextSingleLine, row.value);
}

} // namespace tickwork
