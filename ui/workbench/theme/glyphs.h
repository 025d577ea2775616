#pragma once

#include <QIcon>

namespace tickwork {

enum class Glyph { Play, Pause, Step, StepBack, Restart, Split, Log, Docks, Findings, Lab, Guide, Close, Float, More };

/// A toolbar icon in the palette's text colour, at any scale.
QIcon glyphIcon(Glyph glyph);
QIcon applicationIcon();

} // namespace tickwork
