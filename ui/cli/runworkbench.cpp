#include "guicommands.h"

namespace tickwork {

int runWorkbench(int argc, char** argv, std::vector<GameInfo> games, const WorkbenchOptions& options)
{
    return dispatch({argc, argv, std::move(games), options.settings, options.prepare, options.player},
                    {[&](RunCommand& command) { return runInWindow(command, options); },
                     [&](const Invocation& invocation) { return renderCommand(invocation, options); }});
}

} // namespace tickwork
