#pragma once

#include "chart.h"
#include "plot.h"
#include "trace.h"

namespace tickwork {

/// Inputs, ticks and frames on one time axis, with zoom, pan and a selected frame.
class Timeline : public Chart {
    Q_OBJECT

public:
    struct Source {
        const Trace& trace;
        WallTime latest;
    };

    explicit Timeline(std::function<Source()> source);

    void selectFrameAt(WallTime time);
    /// The last hitch, or start of starved frames, before the selected frame.
    void selectEarlierHitch();
    void showLast(Nanos length);
    /// What is said of the selected frame.
    QString selectionText() const;
    /// Back to the newest moment, with nothing selected.
    void follow();
    void zoom(double factor, double aboutShare = 1);

Q_SIGNALS:
    /// The user is looking at one place, so the trace should stop moving.
    void inspecting();

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// How long before the newest record the chart ends. It reaches a little past it, so that a lone tick can be seen.
    Nanos rightEdge() const { return m_back - m_length / 20; }
    WallTime timeAt(double x) const;
    std::optional<std::size_t> selectedFrame() const;
    void pan(Nanos later);

    std::function<Source()> m_source;
    Nanos m_length = 250ms;
    /// How far it has been panned back.
    Nanos m_back{};
    std::optional<WallTime> m_selectedSwap;
    bool m_foundNoHitch = false;
    QRectF m_area;
    double m_dragX = 0;
    bool m_dragged = false;
};

} // namespace tickwork
