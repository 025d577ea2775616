#pragma once

#include "findings.h"

namespace tickwork {

/// The mode that most frames had; Unknown if the trace does not tell.
PresentMode mainModeOf(const Trace& trace);

/// A lasting change of the present mode or, with none, frames that are copied to the desktop.
std::optional<Finding> findPresentMode(const Trace& trace);

/// Whether the mode changes within a few frames of this one, if only for a moment.
bool isAtModeChange(const Trace& trace, const Frame& frame);

} // namespace tickwork
