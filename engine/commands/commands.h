#pragma once

#include "commandline.h"

/// The commands that open no window. Each returns the exit status, or throws UsageError or UserError.
namespace tickwork {

class RunCommand;

/// What only a program with Qt's GUI can do.
struct GuiCommands {
    std::function<int(RunCommand&)> runInWindow;
    std::function<int(const Invocation&)> render;
};

/// The whole program: it reads the arguments, runs the command that they name, and reports its errors.
int dispatch(Invocation invocation, const GuiCommands& gui);

int runCommand(const Invocation& invocation, bool needsReplay, const GuiCommands& gui);
int verifyCommand(const Invocation& invocation);
int exploreCommand(const Invocation& invocation);
int shrinkCommand(const Invocation& invocation);
/// The child process of those two.
int playForParent(const Invocation& invocation);
/// For `--watch`: runs the program again with the same arguments, in each new build of it.
int superviseBuilds(const Invocation& invocation);
int analyzeCommand(const Invocation& invocation);
int measureCommand(Invocation& invocation, const GuiCommands& gui);
int simulateCommand(const Invocation& invocation);
int gamesCommand(const Invocation& invocation);

} // namespace tickwork
