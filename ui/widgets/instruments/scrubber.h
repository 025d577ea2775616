#pragma once

#include "desk.h"

namespace tickwork {

/// The run from its first tick to its last, with its inputs. Dragging or the arrow keys go to any tick.
class Scrubber : public Instrument {
    Q_OBJECT

public:
    explicit Scrubber(GameEngine& engine);

    /// Moves by some ticks from where the game is or, during a seek, is going.
    static void seekBy(GameEngine& engine, std::int64_t ticks);
    /// The scrubber with its buttons.
    static QWidget* makeBar(Desk& desk);

    QSize sizeHint() const override { return {200, fontMetrics().height() + 10}; }

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QList<QAction*> hostActions(LiveFeed& feed, QWidget& bar);
    QRect track() const;

    GameEngine& m_engine;
};

} // namespace tickwork
