// Compiled with all that the workbench can see.
#include "enginecontrol.h"

#if __has_include("run.h") || __has_include("looplink.h")
#error "The workbench can reach the loop thread."
#endif
