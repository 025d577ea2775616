#include "theme.h"

#include "flatstyle.h"

#include <QApplication>
#include <QToolTip>

namespace tickwork {

namespace {

struct Colors {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor faint;
    QColor accent;
    QColor onAccent;
};

QPalette paletteOf(const Colors& colors)
{
    QPalette palette(colors.button, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x858b96));
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, colors.line);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    return palette;
}

} // namespace

void Theme::apply(ThemeKind kind)
{
    // Once we have set a palette, Qt no longer tells the desktop's.
    static const bool isDesktopDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const Colors light{0xeef0f4, 0xffffff, 0xe0e4eb, 0xc3c9d4, 0x1c222b, 0x555e6c, 0x0b69b0, 0xffffff};
    const Colors dark{0x232831, 0x171b22, 0x343b48, 0x434b5a, 0xe2e6ee, 0xa3acbb, 0x5ab4f0, 0x0e1620};

    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette =
        paletteOf(kind == ThemeKind::Dark || (kind == ThemeKind::System && isDesktopDark) ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

ThemeKind Theme::applySaved(SavedSettings& saved, std::optional<ThemeKind> chosen)
{
    ThemeKind kind = chosen.value_or(ThemeKind::System);
    if (!chosen)
        saved.read("window/theme", [&](const QString& text) { kind = SavedSettings::themeKind(text); });
    apply(kind);
    return kind;
}

} // namespace tickwork
