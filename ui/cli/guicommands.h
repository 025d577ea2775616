#pragma once

#include "commands.h"

#include <tickwork/workbench.h>

/// The commands that need a display. Each returns the exit status, or throws UsageError or UserError.
namespace tickwork {

int runInWindow(RunCommand& command, const WorkbenchOptions& program);
int renderCommand(const Invocation& invocation, const WorkbenchOptions& program);

} // namespace tickwork
