#pragma once

#include "axis.h"

#include <optional>

namespace tickwork {

/// Decides which ticks of a run a plot shows. It follows the present, stays where the user has put it, or shows all.
class TickWindow {
public:
    struct Run {
        double present = 0;
        /// More than `present` if there are ticks to show beyond it.
        double length = 0;
        /// How many ticks are shown until the user zooms.
        double usualWidth = 1;
        bool isRunning = false;
    };

    /// Call it before each drawing. Running again, or a seek out of sight, makes it follow the present.
    Range update(const Run& run);
    const Range& range() const { return m_range; }

    /// A factor below 1 zooms in. That tick stays in its place, unless a running game is being followed.
    void zoom(double factor, double about);
    void pan(double ticks);
    void showAll() { m_mode = Mode::All; }
    /// Brings the present into sight, and keeps the zoom.
    void reveal();
    /// As at the start.
    void reset() { *this = {}; }

private:
    enum class Mode { Following, Fixed, All };

    void fix(double first, double width);

    Mode m_mode = Mode::Following;
    std::optional<double> m_width;
    Range m_range{0, 0};
    Run m_run;
};

} // namespace tickwork
