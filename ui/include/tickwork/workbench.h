#pragma once

#include <tickwork/gameengine.h>
#include <tickwork/renderer.h>

#include <vector>

namespace tickwork {

/// What a program may change about `runWorkbench`.
struct WorkbenchOptions {
    /// The program's defaults, in place of the book's. Saved settings and the command line override them.
    LoopSettings settings{};
    /// Makes the Renderer for each view that the window opens. Empty means the built-in one.
    std::function<std::unique_ptr<Renderer>()> renderer{};
    /// Called once on the GUI thread before the game starts, with a window or without: the place to connect to
    /// `GameEngine::effect`, or to start polling a gamepad. Commands such as `verify` have no engine, and do not call
    /// it.
    std::function<void(GameEngine&)> prepare{};
    /// For the people who play your game: a window with the view alone, and no menus or developer's keys. F11 fills the
    /// screen. Stored values, the last runs, crash replays and the command line work as usual. Settings that were saved
    /// in the workbench are ignored.
    bool player = false;
};

/// The whole program around your games: window, docks and command line. The first game is the default.
/// Call it from `main`, with no QApplication of your own, and return its result.
int runWorkbench(int argc, char** argv, std::vector<GameInfo> games, const WorkbenchOptions& options = {});

} // namespace tickwork
