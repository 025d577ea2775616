#pragma once

#include <tickwork/game.h>

#include <vector>

namespace tickwork {

/// The whole program around your games: window, docks and command line. The first game is the default.
/// Call it from `main`, with no QApplication of your own, and return its result.
int runWorkbench(int argc, char** argv, std::vector<GameInfo> games);

} // namespace tickwork
