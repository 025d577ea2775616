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

Readout::Row Readout::row(const QString& label) const
{
    const auto found = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row& each) { return each.label == label; });
    return found == m_rows.end() ? Row{} : *found;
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
        const int otherWidth = row.otherValue.isEmpty() ? 0 : fontMetrics().horizontalAdvance("0000.0 FPS");
        painter.drawText(line, flags | Qt::AlignRight, row.otherValue);
        QRect valueBox;
        painter.drawText(line.adjusted(0, 0, -otherWidth, 0), flags | Qt::AlignRight, row.value, &valueBox);
        const int labelWidth = line.width() - otherWidth - valueBox.width() - 8;
        painter.drawText(line, flags, painter.fontMetrics().elidedText(row.label, Qt::ElideRight, labelWidth));
        spoken += QStringList{row.label, row.value, row.otherValue}.join(' ').trimmed() + '\n';
        line.translate(0, rowHeight());
    }
    setAccessibleDescription(spoken);
}

QString Readout::toolTipAt(QPointF place) const
{
    const auto index = static_cast<std::size_t>(std::max(place.y() - 2, 0.0) / rowHeight());
    return index < m_rows.size() ? m_rows[index].help : QString();
}

} // namespace tickwork
