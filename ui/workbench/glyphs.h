#pragma once

#include <QIcon>

namespace tickwork {

enum class Glyph { Pause, Step, StepBack, Restart, Freeze, Screenshot, FullScreen };

/// A toolbar icon in the palette's text colour, at any scale.
QIcon glyphIcon(Glyph glyph);
QIcon applicationIcon();

} // namespace tickwork
