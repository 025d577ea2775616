#pragma once

#include "timetypes.h"

#include <QCoreApplication>

#include <optional>

namespace tickwork {

/// Figures as people read them, always with their unit.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// About three significant digits, and never an exponent.
    static QString number(double value);
    static QString rates(double ups, double fps);
    /// A watched value: six digits, all of a whole part, and enough to see it move if it varies by only `spread`.
    static QString reading(double value, double spread);
    static QString ms(std::optional<Nanos> time);
    static QString seconds(Nanos time);
    /// A place in a trace, from its time zero.
    static QString seconds(WallTime place) { return seconds(place.time_since_epoch()); }
    static QString percent(double share);
    static QString notAvailable() { return tr("not available"); }
    /// The width of `text` in a terminal, where a Japanese character takes two columns.
    static int columns(const QString& text);
    /// The spaces that fill `text` out to this width.
    static QString padding(const QString& text, int width);
    /// Breaks the lines of `text` that take more columns than this, where its language allows a break.
    static QStringList wrapped(const QString& text, int width);
    /// With control characters spelled out, so that a name from a file cannot steer a terminal or break a line.
    static QString printable(const QString& text);
};

} // namespace tickwork
