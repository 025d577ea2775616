#include "latencybar.h"

#include "inks.h"
#include "sizes.h"
#include "wording.h"

#include <QPainter>

#include <numeric>
#include <utility>

namespace tickwork {

namespace {
/// One slow input, as in a hitch, must not leave every later bar tiny.
constexpr Nanos longestKeptScale = 150ms;
} // namespace

LatencyBar::LatencyBar(std::function<std::optional<LatencyParts>()> parts)
    : Chart(tr("Where input latency goes"), 9), m_parts(std::move(parts))
{
    setMinimumWidth(digitsWide(*this, 26));
}

QString LatencyBar::toolTipAt(QPointF place) const
{
    const auto part =
        std::find_if(m_drawn.begin(), m_drawn.end(), [&](const auto& each) { return each.first.contains(place); });
    return part != m_drawn.end() ? part->second : accessibleDescription();
}

void LatencyBar::draw(QPainter& painter)
{
    const Inks inks(palette());
    const std::array<std::pair<QString, QBrush>, LatencyPartCount> kinds{
        {{tr("Waiting for the tick"), {inks.second, Qt::Dense4Pattern}},
         {tr("The tick"), inks.second},
         {tr("Blending"), inks.third},
         {tr("Painting"), inks.first},
         {tr("Waiting for the screen"), {inks.first, Qt::Dense4Pattern}}}};
    const int line = fontMetrics().height();
    QRectF row(6, 2, width() - 12, line);
    const std::optional<LatencyParts> parts = m_parts();
    m_drawn.clear();
    if (!parts) {
        setAccessibleDescription(tr("Press a key or move the pointer in the view, to see where its time goes."));
        painter.drawText(rect().adjusted(6, 0, -6, 0), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    const Nanos total = std::accumulate(parts->begin(), parts->end(), 0ns);
    m_scale = std::clamp(total, m_scale, longestKeptScale);
    QStringList spoken;
    const auto addRow = [&](const QString& name, Nanos time, double indent) {
        painter.drawText(row.adjusted(indent, 0, 0, 0), name);
        painter.drawText(row, Qt::AlignRight, Wording::ms(time));
        spoken << name + ": " + Wording::ms(time);
        row.translate(0, line + 1);
    };
    addRow(tr("Input latency"), total, 0);

    const QRectF track(row.left(), row.top() + 2, row.width(), line * 1.5);
    painter.fillRect(track, inks.paper);
    row.moveTop(track.bottom() + 4);
    double left = track.left();
    for (std::size_t part = 0; part < kinds.size(); ++part) {
        const auto& [name, brush] = kinds.at(part);
        const double length = track.width() * ratio(parts->at(part), std::max(m_scale, total));
        const QRectF piece(std::exchange(left, left + length), track.top(), length, track.height());
        painter.fillRect(piece, brush);
        m_drawn.emplace_back(piece, tr("%1: %2 of %3").arg(name, Wording::ms(parts->at(part)), Wording::ms(total)));
        painter.fillRect(QRectF(row.left(), row.top() + 3, line - 6, line - 6), brush);
        addRow(name, parts->at(part), line);
    }
    setAccessibleDescription(spoken.join('\n'));
}

} // namespace tickwork
