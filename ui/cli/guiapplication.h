#pragma once

#include "commandline.h"

namespace tickwork {

enum class GuiNeed { Window, Video };

/// Starts a QApplication that can show a GameView. With no display or no OpenGL 3.3, the program ends with a message
/// and status 1. `vsync` counts only on systems where it cannot be switched later.
void startGuiApplication(const Invocation& invocation, bool vsync, GuiNeed need = GuiNeed::Window);

} // namespace tickwork
