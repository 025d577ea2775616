#pragma once

#include <QImage>
#include <QWidget>

namespace tickwork {

/// A widget that draws live data into a picture when it is told to, so that the work can fall between two frames.
class Instrument : public QWidget {
    Q_OBJECT

public:
    explicit Instrument(const QString& name);

    /// Draws the present data, and asks for a repaint if that gave a new picture.
    void redraw();
    /// As last drawn.
    const QImage& picture();
    /// Drawn again at 1920x1080, with text that can be read across a room.
    QImage slide();

protected:
    virtual void draw(QPainter& painter) = 0;
    /// Plain text.
    virtual QString toolTipAt(QPointF place) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns whether the picture changed.
    bool prepare();
    void drawInto(QImage& image, double pixelRatio);

    QImage m_picture;
    QImage m_spare;
};

} // namespace tickwork
