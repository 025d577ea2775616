#pragma once

#include <QImage>
#include <QWidget>

namespace tickwork {

/// A widget that draws live data into a picture when it is told to, and shows that picture when it is told to. The
/// drawing can then fall between two frames, and the showing share a frame's swap.
class Instrument : public QWidget {
    Q_OBJECT

public:
    explicit Instrument(const QString& name);

    /// Draws the present data, without showing it yet.
    void prepare();
    /// Asks for a repaint, if `prepare` drew something new.
    void present();
    /// Both, for a change that the user made.
    void redraw();
    const QImage& picture() const { return m_picture; }

protected:
    virtual void draw(QPainter& painter) = 0;
    /// Plain text.
    virtual QString toolTipAt(QPointF place) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QImage m_spare;
    bool m_changed = false;
};

} // namespace tickwork
