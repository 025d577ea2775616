#pragma once

#include "livefeed.h"

namespace tickwork {

/// The run from its first tick to its last, with its inputs. Dragging or the arrow keys go to any tick.
class Scrubber : public Instrument {
    Q_OBJECT

public:
    explicit Scrubber(EngineControl& control);

    /// Moves by some ticks from where the game is or, during a seek, is going.
    static void seekBy(EngineControl& control, std::int64_t ticks);
    /// The scrubber, with a button for each action. The last one goes to its right.
    static QWidget* makeBar(EngineControl& control, LiveFeed& feed, QList<QAction*> actions);
    /// Pause, step back and take over, for a window that has no such actions of its own. They go with the feed.
    static QList<QAction*> makeActions(GameEngine& engine, LiveFeed& feed);

    QSize sizeHint() const override { return {200, fontMetrics().height() + 10}; }
    QSize minimumSizeHint() const override { return {shortestTrack + 2 * margin, sizeHint().height()}; }

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF place) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int margin = 8;
    static constexpr int shortestTrack = 80;

    /// The label gives way to the track: first its words go, and then all of it.
    enum class Label { Whole, Tick, None };
    Label label() const;
    int widthOf(Label label) const;
    QRect track() const;

    EngineControl& m_control;
    const GameEngine& m_engine = m_control.engine();
};

} // namespace tickwork
