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
    const bool isSolid =
        glyph == Glyph::Play || glyph == Glyph::Pause || glyph == Glyph::Step || glyph == Glyph::StepBack;
    painter.setPen(isSolid ? QPen(Qt::NoPen) : QPen(ink, 1.4));
    painter.setBrush(isSolid ? QBrush(ink) : QBrush());
    switch (glyph) {
    case Glyph::Play:
        painter.drawPolygon(QPolygonF({{4, 2.5}, {13, 8}, {4, 13.5}}));
        break;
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
    case Glyph::Split:
        painter.drawRect(QRectF(1.5, 3.5, 13, 9));
        painter.drawLine(QLineF(8, 2, 8, 14));
        break;
    case Glyph::Log:
        painter.drawPolyline(QPolygonF({{1, 12}, {4, 11}, {6, 12}, {8, 3}, {10, 12}, {12, 11}, {15, 12}}));
        break;
    case Glyph::Docks:
        painter.drawRect(QRectF(1.5, 2.5, 13, 11));
        painter.drawLines(QList<QLineF>{{10, 3, 10, 13}, {2, 10, 10, 10}});
        break;
    case Glyph::Findings:
        painter.drawEllipse(QPointF(7, 7), 4.3, 4.3);
        painter.drawLine(QLineF(10.3, 10.3, 14, 14));
        break;
    case Glyph::Lab:
        painter.drawPolygon(QPolygonF({{6, 2}, {10, 2}, {10, 6.5}, {13.5, 13.5}, {2.5, 13.5}, {6, 6.5}}));
        break;
    case Glyph::Guide:
        painter.drawPolygon(QPolygonF({{1.5, 3}, {8, 4.5}, {14.5, 3}, {14.5, 12}, {8, 13.5}, {1.5, 12}}));
        painter.drawLine(QLineF(8, 5, 8, 13));
        break;
    case Glyph::Close:
        painter.drawLines(QList<QLineF>{{4, 4, 12, 12}, {4, 12, 12, 4}});
        break;
    case Glyph::Float:
        painter.drawRect(QRectF(3, 6, 7, 7));
        painter.drawPolyline(QPolygonF({{6, 3}, {13, 3}, {13, 10}}));
        break;
    case Glyph::More:
        painter.drawPolyline(QPolygonF({{5, 3}, {11, 8}, {5, 13}}));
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
