#pragma once

#include "chart.h"
#include "livefeed.h"
#include "loopplace.h"

namespace tickwork {

/// The loop as pseudo-code, with its present lines lit, beside the accumulator.
class LoopDrawing : public Chart {
    Q_OBJECT

public:
    LoopDrawing(EngineControl& control, LiveFeed& feed);

    /// As last drawn.
    const LoopPlace& place() const { return m_place; }

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;

private:
    struct Line {
        QString code;
        QString help;
        /// Its place in LoopPlace's lists; -1 for a line that is never lit.
        int index = -1;
    };
    struct Listing {
        QString title;
        std::vector<Line> lines;
        QRectF box{};
    };

    void addButtons(EngineControl& control);
    void measure();
    void drawListing(QPainter& painter, const Listing& listing, std::optional<int> lit,
                     std::span<const std::optional<double>> shares) const;
    void drawAccumulator(QPainter& painter, const QRectF& box) const;
    QRectF rowOf(const Listing& listing, std::size_t line) const;

    LiveFeed& m_feed;
    Listing m_ticks;
    Listing m_frames;
    LoopPlace m_place;
};

} // namespace tickwork
