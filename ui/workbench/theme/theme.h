#pragma once

#include <QCoreApplication>

namespace tickwork {

/// The application's colours and the look of its controls.
class Theme {
    Q_DECLARE_TR_FUNCTIONS(Theme)

public:
    /// `System` is whichever of the other two is nearer to the desktop's own colours.
    enum class Kind { System, Light, Dark };

    /// As the option and the saved setting spell it. `named` throws UsageError.
    static Kind named(const QString& text);
    static QString nameOf(Kind kind);

    static void apply(Kind kind);
};

} // namespace tickwork
