#pragma once

#include <QCoreApplication>

#include <optional>

namespace tickwork {

class SavedSettings;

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
    /// Applies the one that was chosen for this run or else the saved one, and returns it.
    static Kind applySaved(SavedSettings& saved, std::optional<Kind> chosen);
};

} // namespace tickwork
