// The platformer with the same options as its own main, and a player. `verify` and the other commands pass through.
#include "platformer/platformer.h"
#include "hands.h"
#include "platformer/devices.h"

#include <tickwork/workbench.h>

namespace {

void play(tickwork::GameEngine& engine, const Devices& devices)
{
    const auto watched = [&](const char* name) { return engine.watched(name).value_or(-1); };
    int sounds = 0;
    const QObject listener;
    QObject::connect(&engine, &tickwork::GameEngine::effect, &listener, [&](const QString& name) {
        sounds += name == "jump" && SDL_GetQueuedAudioSize(devices.speaker) > 0 ? 1 : 0;
    });
    await("the window opens", [&] { return QApplication::activeWindow() && engine.tick() > 10; });
    const double edge = watched("camera x");
    const double best = watched("best");
    if (best != qEnvironmentVariableIntValue("BEST"))
        qFatal("FAILED: the best score starts at %g", best);

    xdotool("key Escape");
    await("Escape opens the menu", [&] { return watched("in menu") == 1; });
    xdotool("key Escape");
    await("Escape closes it", [&] { return watched("in menu") == 0; });
    xdotool("keydown Right");
    await("the camera waits at the edge", [&] { return watched("x") > 2 && watched("camera x") == edge; });
    await("the camera follows", [&] { return watched("x") > 14 && watched("camera x") == watched("x"); });
    xdotool("keyup Right key space");
    await("a jump sounds", [&] { return sounds == 1; });
    await("coins count", [&] { return watched("best") >= 2; });

    SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    await("the stick steers", [&] { return watched("x") < 3; });
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    await("the pad jumps", [&] { return sounds == 2; });

    const std::int64_t end = engine.tick();
    for (const std::int64_t tick : {std::int64_t{0}, end}) {
        engine.seek(tick);
        await("a seek ends", [&] { return engine.tick() == tick && !engine.seekTarget(); });
    }
    if (sounds != 2)
        qFatal("FAILED: a seek made a sound");
    QApplication::activeWindow()->close();
}

} // namespace

int main(int argc, char** argv)
{
    const auto prepare = [](tickwork::GameEngine& engine) {
        auto* devices = new Devices(engine);
        QTimer::singleShot(0, devices, [&engine, devices] { play(engine, *devices); });
    };
    return tickwork::runWorkbench(argc, argv, {Platformer::info(SHEET)},
                                  {.settings = {.ups = tickwork::Rate(60)}, .prepare = prepare});
}
