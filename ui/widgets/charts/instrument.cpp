#include "instrument.h"

#include "plaintext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tickwork {

Instrument::Instrument(const QString& name)
{
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Instrument::drawInto(QImage& image, double pixelRatio)
{
    image.setDevicePixelRatio(pixelRatio);
    image.fill(palette().color(backgroundRole()));
    QPainter painter(&image);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::WindowText));
    draw(painter);
}

QImage Instrument::slide()
{
    QImage image(1920, 1080, QImage::Format_RGB32);
    const int magnified = std::clamp(image.height() / std::max(minimumSizeHint().height(), 1), 1, 3);
    // A chart lays itself out by its widget's size, so that is changed for the moment.
    const QSize own = size();
    const QSize largest = maximumSize();
    setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    resize(image.size() / magnified);
    drawInto(image, magnified);
    setMaximumSize(largest);
    resize(own);
    return image;
}

bool Instrument::prepare()
{
    const QSize pixels = (size() * devicePixelRatio()).expandedTo({1, 1});
    if (m_spare.size() != pixels)
        m_spare = QImage(pixels, QImage::Format_RGB32);
    drawInto(m_spare, devicePixelRatio());
    if (m_spare == m_picture)
        return false;
    m_picture.swap(m_spare);
    return true;
}

const QImage& Instrument::picture()
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio())
        prepare();
    return m_picture;
}

void Instrument::redraw()
{
    if (!isVisible())
        m_picture = {};
    else if (prepare())
        update();
}

QString Instrument::toolTipAt(QPointF /*place*/) const
{
    return {};
}

bool Instrument::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QString text = toolTipAt(help->pos()); !text.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainToolTip(text), this);
            return true;
        }
        break;
    }
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::PaletteChange:
    case QEvent::FontChange:

        m_picture = {};
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Instrument::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawImage(0, 0, picture());
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

} // namespace tickwork
