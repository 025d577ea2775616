#pragma once

#include "ports.h"

namespace tickwork {

/// Only for the places where an engine enters our code: the public widgets and the command line. The workbench cannot
/// include this header.
Ports portsOf(GameEngine& engine);

} // namespace tickwork
