#pragma once

#include "savedsettings.h"

namespace tickwork {

/// The application's colours and the look of its controls.
class Theme {
public:
    static void apply(ThemeKind kind);
    /// Applies the one that was chosen for this run or else the saved one, and returns it.
    static ThemeKind applySaved(SavedSettings& saved, std::optional<ThemeKind> chosen);
};

} // namespace tickwork
