// Compiled with all that the workbench can see.
#include "engineports.h"

#if __has_include("looplink.h")
#error "The loop's private headers are visible outside the engine."
#endif
