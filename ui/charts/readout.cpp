#include "readout.h"

#include "inks.h"

#include <QPainter>

namespace tickwork {

Readout::Readout(const QString& name, int rowCount, std::function<std::vector<Row>()> rows)
    : Instrument(name), m_rowCount(rowCount), m_source(std::move(rows))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

int Readout::rowHeight() const
{
    return fontMetrics().height() + 3;
}

QSize Readout::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 36, rowHeight() * m_rowCount + 4};
}

QString Readout::value(const QString& label) const
{
    const auto row = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row& each) { return each.label == label; });
    return row == m_rows.end() ? QString() : row->value;
}

void Readout::draw(QPainter& painter)
{
    m_rows = m_source();
    const Inks inks(palette());
    QFont bold = font();
    bold.setBold(true);
    QString spoken;
    QRect line(6, 2, width() - 12, rowHeight());
    for (const Row& row : m_rows) {
        painter.setFont(row.isHeading ? bold : font());
        if (row.isHeading)
            painter.fillRect(line.adjusted(-6, 0, 6, 0), inks.grid);
        const int flags = Qt::AlignVCenter | Qt::TextSingleLine;
        QRect valueBox;
        painter.drawText(line, flags | Qt::AlignRight, row.value, &valueBox);
        painter.drawText(
            line, flags,
            painter.fontMetrics().elidedText(row.label, Qt::ElideRight, line.width() - valueBox.width() - 8));
        spoken += row.label + ' ' + row.value + '\n';
        line.translate(0, rowHeight());
    }
    setAccessibleDescription(spoken);
}

QString Readout::toolTipAt(QPointF place) const
{
    const auto row = static_cast<std::size_t>(std::max(place.y() - 2, 0.0) / rowHeight());
    return row < m_rows.size() ? m_rows[row].help : QString();
}

} // namespace tickwork
