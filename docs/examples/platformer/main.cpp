// A small platformer in the workbench. platformer.h is the game, and devices.h gives it sound and a gamepad.
#include "devices.h"
#include "platformer.h"

#include <tickwork/workbench.h>

int main(int argc, char** argv)
{
    return tickwork::runWorkbench(argc, argv, {Platformer::info(SHEET)},
                                  {.settings = {.ups = tickwork::Rate(60)},
                                   .prepare = [](tickwork::GameEngine& engine) { new Devices(engine); }});
}
