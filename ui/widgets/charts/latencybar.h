#pragma once

#include "chart.h"
#include "trace.h"

namespace tickwork {

/// Where input latency goes, as one bar. Its scale only grows, so that a shorter latency is a shorter bar.
class LatencyBar : public Chart {
    Q_OBJECT

public:
    /// `parts` is asked at each drawing.
    explicit LatencyBar(std::function<std::optional<LatencyParts>()> parts);

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;

private:
    std::function<std::optional<LatencyParts>()> m_parts;
    Nanos m_scale = 50ms;
    /// Each piece of the bar, with its tool tip.
    std::vector<std::pair<QRectF, QString>> m_drawn;
};

} // namespace tickwork
