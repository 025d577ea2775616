#include "glyphs.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

/// Outside the namespace, as Qt requires. It keeps the icon from being dropped out of a static library.
static void initTickworkIcon()
{
    Q_INIT_RESOURCE(tickwork_icon);
}

namespace tickwork {

namespace {

/// In a square of 16.
void drawGlyph(QPainter& painter, Glyph glyph, const QColor& ink)
{
    const bool isSolid = glyph == Glyph::Pause || glyph == Glyph::Step || glyph == Glyph::StepBack;
    painter.setPen(isSolid ? QPen(Qt::NoPen) : QPen(ink, 1.6));
    painter.setBrush(isSolid ? QBrush(ink) : QBrush());
    switch (glyph) {
    case Glyph::Pause:
        painter.drawRects(QList<QRectF>{{3, 3, 4, 10}, {9, 3, 4, 10}});
        break;
    case Glyph::StepBack:
        painter.setTransform({-1, 0, 0, 1, 16, 0}, true);
        [[fallthrough]];
    case Glyph::Step:
        painter.drawPolygon(QPolygonF({{3, 3}, {11, 8}, {3, 13}}));
        painter.drawRect(QRectF(11, 3, 2, 10));
        break;
    case Glyph::Restart:
        painter.drawArc(QRectF(3, 3, 10, 10), 200 * 16, 300 * 16);
        painter.drawPolyline(QPolygonF({{3, 2}, {3.5, 5.5}, {7, 5.5}}));
        break;
    case Glyph::Freeze:
        painter.drawLines(QList<QLineF>{{8, 2, 8, 14}, {2.8, 5, 13.2, 11}, {2.8, 11, 13.2, 5}});
        break;
    case Glyph::Screenshot:
        painter.drawRoundedRect(QRectF(1.5, 3.5, 13, 9.5), 1.5, 1.5);
        painter.drawEllipse(QPointF(8, 8.2), 2.2, 2.2);
        break;
    case Glyph::FullScreen:
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF({{2.5, 6}, {2.5, 2.5}, {6, 2.5}}));
            painter.setTransform({0, 1, -1, 0, 16, 0}, true);
        }
        break;
    }
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}
    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(box.topLeft());
        painter->scale(box.width() / 16.0, box.height() / 16.0);
        drawGlyph(*painter, m_glyph, QGuiApplication::palette().color(group, QPalette::ButtonText));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon glyphIcon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

QIcon applicationIcon()
{
    initTickworkIcon();
    return QIcon(":/tickwork/tickwork.png");
}

} // namespace tickwork
