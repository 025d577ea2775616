#pragma once

#include "commandline.h"

/// Each returns the exit status, or throws UsageError or UserError.
namespace tickwork {

int runCommand(const Invocation& invocation);
int replayCommand(const Invocation& invocation);
int verifyCommand(const Invocation& invocation);
int exploreCommand(const Invocation& invocation);
int shrinkCommand(const Invocation& invocation);
/// The child process of those two.
int playForParent(const Invocation& invocation);
int renderCommand(const Invocation& invocation);
/// For `--watch`: runs the program again with the same arguments, in each new build of it.
int superviseBuilds(const Invocation& invocation);
int analyzeCommand(const Invocation& invocation);
int measureCommand(const Invocation& invocation);
int simulateCommand(const Invocation& invocation);
int gamesCommand(const Invocation& invocation);

} // namespace tickwork
