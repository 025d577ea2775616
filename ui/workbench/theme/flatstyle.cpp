#include "flatstyle.h"

#include "glyphs.h"

#include <QPainter>
#include <QStyleOption>

namespace tickwork {

namespace {

QColor roleOf(const QStyleOption& option, QPalette::ColorRole role, float opacity = 1)
{
    QColor color = option.palette.color(role);
    color.setAlphaF(opacity);
    return color;
}

void drawPlate(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge = Qt::transparent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void drawStroke(QPainter& painter, QPointF centre, const QPolygonF& points, const QColor& color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.7));
    painter.drawPolyline(points.translated(centre));
    painter.restore();
}

QColor edgeOf(const QStyleOption& option)
{
    return roleOf(option, option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Highlight : QPalette::Mid);
}

void drawButton(QPainter& painter, const QStyleOption& option)
{
    const QColor accent = roleOf(option, QPalette::Highlight);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isOn = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken) ||
                      (button && button->features.testFlag(QStyleOptionButton::DefaultButton));
    drawPlate(painter, option.rect,
              isOn ? roleOf(option, QPalette::Highlight, 0.28F) : roleOf(option, QPalette::Button),
              isOn ? accent : QColor(Qt::transparent));
    // A ring in the text's colour, which shows on a button that is on too.
    for (int inset = 0; inset < 2 && option.state.testFlag(QStyle::State_HasFocus); ++inset)
        drawPlate(painter, option.rect.adjusted(inset, inset, -inset, -inset), Qt::transparent,
                  roleOf(option, QPalette::WindowText));
    if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        drawPlate(painter, option.rect, roleOf(option, QPalette::WindowText, 0.08F));
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButton(*painter, *option);
    case PE_FrameLineEdit:
        return drawPlate(*painter, option->rect, Qt::transparent, edgeOf(*option));
    case PE_FrameGroupBox:
        return painter->fillRect(option->rect.left(), option->rect.top(), option->rect.width(), 1,
                                 roleOf(*option, QPalette::Mid));
    case PE_IndicatorCheckBox:
        if (!option->state.testFlag(State_On))
            return drawPlate(*painter, option->rect, roleOf(*option, QPalette::Base),
                             roleOf(*option, QPalette::PlaceholderText));
        drawPlate(*painter, option->rect,
                  roleOf(*option, QPalette::Highlight, option->state.testFlag(State_Enabled) ? 1 : 0.4F));
        return drawStroke(*painter, QRectF(option->rect).center(), QPolygonF({{-3.5, 0}, {-1, 2.5}, {3.5, -3}}),
                          roleOf(*option, QPalette::HighlightedText));
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(option->rect, roleOf(*option, QPalette::Mid, 0.45F));
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10,
                                 roleOf(*option, QPalette::Mid));
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    default:
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& box = option->rect;
    switch (element) {
    case CE_ToolBar:
        return painter->fillRect(box.left(), box.bottom(), box.width(), 1, roleOf(*option, QPalette::Mid));
    case CE_DockWidgetTitle: {
        painter->fillRect(box, roleOf(*option, QPalette::Button, 0.6F));
        painter->save();
        QFont bold = painter->font();
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(roleOf(*option, QPalette::WindowText));
        painter->drawText(box.adjusted(8, 0, -40, 0), Qt::AlignVCenter,
                          static_cast<const QStyleOptionDockWidget*>(option)->title);
        return painter->restore();
    }
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected)) {
            painter->fillRect(box, roleOf(*option, QPalette::Button));
            painter->fillRect(box.left(), box.top(), box.width(), 2, roleOf(*option, QPalette::Highlight));
        }
        return;
    default:
        return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control == CC_ComboBox) {
        drawPlate(*painter, option->rect, roleOf(*option, QPalette::Base), edgeOf(*option));
        drawStroke(*painter, QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center(),
                   QPolygonF({{-3.5, -2}, {0, 1.5}, {3.5, -2}}), roleOf(*option, QPalette::PlaceholderText));
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, roleOf(*option, QPalette::Window));
        drawPlate(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(1, 1, -1, -1),
                  roleOf(*option, QPalette::PlaceholderText, 0.5F));
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        // Fusion puts the mark of a menu over the end of the text.
        QStyleOptionToolButton plain = *tool;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_ToolBarItemSpacing:
    case PM_DockWidgetSeparatorExtent:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    if (hint == SH_EtchDisabledText || hint == SH_DockWidget_ButtonsHaveFrame)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_TitleBarCloseButton:
        return glyphIcon(Glyph::Close);
    case SP_TitleBarNormalButton:
        return glyphIcon(Glyph::Float);
    case SP_ToolBarHorizontalExtensionButton:
        return glyphIcon(Glyph::More);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace tickwork
