#include "ratebars.h"

#include "inks.h"
#include "wording.h"

#include <QPainter>

namespace tickwork {

RateBars::RateBars() : Chart(tr("Average FPS and 1% low"), 9) {}

QString RateBars::labelOf(const Pair& pair, std::size_t bar)
{
    const std::optional<double> fps = pair.fps.at(bar);
    return (bar == 0 ? tr("%1 average") : tr("%1 low (1%)")).arg(fps ? Wording::number(*fps) : Wording::notAvailable());
}

void RateBars::showRuns(const std::vector<LoggedRun>& runs, const std::vector<RunFigures>& figures)
{
    m_pairs.clear();
    QStringList spoken;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const FrameFigures& own = figures[i].judged();
        Pair& pair = m_pairs.emplace_back(Pair{runs[i].name, {}});
        if (own.averageFps > 0)
            pair.fps = {own.averageFps,
                        figures[i].hasOnlyAverage ? std::nullopt : std::optional(own.onePercent.byMean)};
        spoken << pair.name + ": " + labelOf(pair, 0) + ", " + labelOf(pair, 1);
    }
    setAccessibleDescription(spoken.join('\n'));
    redraw();
}

void RateBars::draw(QPainter& painter)
{
    const Inks inks(palette());
    const double line = fontMetrics().height();
    double fastest = 1;
    int labelWidth = 0;
    for (const Pair& pair : m_pairs) {
        fastest = std::max(fastest, pair.fps[0].value_or(0));
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(labelOf(pair, 0)));
    }
    painter.drawText(rect().adjusted(6, 2, -6, 0), Qt::AlignRight, tr("FPS"));
    // A run takes three rows, and a little room after them.
    const double pitch =
        std::min((height() - 4) / (3.3 * static_cast<double>(std::max<std::size_t>(m_pairs.size(), 1))), line * 1.6);
    QRectF row(6, 2, width() - 12, pitch);
    for (std::size_t run = 0; run < m_pairs.size(); ++run) {
        const Pair& pair = m_pairs[run];
        painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip,
                         fontMetrics().elidedText(pair.name, Qt::ElideMiddle, width() - 60));
        for (std::size_t bar = 0; bar < pair.fps.size(); ++bar) {
            row.translate(0, pitch);
            const double length = (row.width() - labelWidth - 6) * pair.fps.at(bar).value_or(0) / fastest;
            painter.fillRect(QRectF(row.left(), row.top() + 1, length, pitch - 2),
                             inks.tint(Inks::ofRun(run, inks.isDark()), bar == 0 ? 1 : 0.55F));
            painter.drawText(row.adjusted(length + 6, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                             labelOf(pair, bar));
        }
        row.translate(0, pitch * 1.3);
    }
}

} // namespace tickwork
