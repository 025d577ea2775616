#pragma once

#include "chartcontent.h"

#include <QPalette>

namespace tickwork {

/// The charts' colours for a light or a dark palette. They stay apart for colour-blind eyes too, but every chart also
/// tells its marks apart by shape, dash or label.
struct Inks {
    explicit Inks(const QPalette& palette)
        : paper(palette.color(QPalette::Base)), text(palette.color(QPalette::WindowText)), faint(mixed(0.68F)),
          grid(mixed(0.14F)), first(ofRun(0, isDark())), second(ofRun(1, isDark())), third(ofRun(2, isDark())),
          alarm(isDark() ? 0xff7a70 : 0xc62f25)
    {
    }

    static QColor ofRun(std::size_t index, bool onDark) { return ChartContent::colorOf(index, onDark); }

    bool isDark() const { return paper.lightness() < 128; }
    /// From the paper towards the text.
    QColor mixed(float share) const { return tint(text, share); }
    QColor tint(const QColor& color, float share) const
    {
        const auto part = [share](float from, float to) { return from + (to - from) * share; };
        return QColor::fromRgbF(part(paper.redF(), color.redF()), part(paper.greenF(), color.greenF()),
                                part(paper.blueF(), color.blueF()));
    }

    QColor paper;
    QColor text;
    QColor faint;
    QColor grid;
    QColor first;
    QColor second;
    QColor third;
    QColor alarm;
};

} // namespace tickwork
