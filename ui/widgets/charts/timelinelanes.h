#pragma once

#include "plot.h"
#include "trace.h"

#include <QCoreApplication>

namespace tickwork {

/// Paints a trace into a timeline's lanes, at most one record a lane for each pixel column.
class TimelineLanes {
    Q_DECLARE_TR_FUNCTIONS(TimelineLanes)

public:
    enum Lane { Inputs, Ticks, Spans, Frames, LaneCount };

    static QRectF laneBox(const QRectF& area, Lane lane);

    /// The plot's x is milliseconds from `origin`.
    TimelineLanes(QPainter& painter, Plot& plot, const Trace& trace, WallTime origin);

    void draw(std::optional<std::size_t> selectedFrame);

private:
    double xOf(WallTime time) const { return m_plot.xOf(toMs(time - m_origin)); }
    QRectF bar(Lane lane, WallTime start, WallTime end) const;
    template <typename Record, typename Draw>
    void forEachVisible(const std::vector<Record>& records, Draw draw) const;
    void drawLegend();
    void drawTicks();
    void drawSpans();
    void drawFrames();
    void drawSelection(std::size_t frame);
    void drawWait(Lane lane, WallTime due, WallTime start);
    void drawCross(QPointF centre);

    QPainter& m_painter;
    Plot& m_plot;
    const Inks& m_inks;
    const Trace& m_trace;
    WallTime m_origin;
};

} // namespace tickwork
