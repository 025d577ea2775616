// Compiled with all that the workbench can see, which is the public API and the ports that it is handed.
#include "ports.h"

#if __has_include("portsof.h") || __has_include("enginecontrol.h") || __has_include("looplink.h")
#error "The workbench can reach into the engine."
#endif
