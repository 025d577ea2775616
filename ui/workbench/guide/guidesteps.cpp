#include "guidesteps.h"

namespace tickwork {

std::vector<GuideStep> GuideSteps::all()
{
    using Exhibit = GuideStep::Exhibit;
    return {
        {.title = tr("Why a fixed step?"),
         .idea = tr("The simplest loop moves the game on by however long the last frame took. The game then depends on "
                    "the machine. With a fixed step, the same inputs always give the same game."),
         .watch =
             tr("The same code jumps lower at 30 FPS than at 144. In one long frame, a ball skips right over a wall."),
         .inTheBook = tr("It weighs both kinds of step, and chooses the fixed one."),
         .exhibit = Exhibit::VariableStep,
         .lesson = "jump"},
        {.title = tr("Ticks and frames"),
         .idea = tr("A loop does two jobs. A tick moves the game on by a fixed time, and a frame draws it. Each has "
                    "its own rate."),
         .watch = tr(
             "Motion goes in steps: there are 5 ticks a second (UPS), and most frames (FPS) repeat the last picture."),
         .inTheBook = tr("A tick is called an update. See update() and render(), with TARGET_UPS and TARGET_FPS."),
         .settings = "ups=5 interpolation=off",
         .dock = "frame-times",
         .lesson = "30-on-60"},
        {.title = tr("The accumulator"),
         .idea = tr("Time that passes is poured into the accumulator. Whenever it holds a whole interval, one tick "
                    "runs and takes that much out."),
         .watch = tr("It fills to the mark, a tick's lines light up, and it drains. At this speed a tick comes about "
                     "every two seconds. Try \"One tick\"."),
         .inTheBook = tr("accumulator and interval, in gameLoop()."),
         .settings = "speed=0.02 interpolation=off",
         .dock = "loop"},
        {.title = tr("Vsync"),
         .idea = tr("A display draws its picture from the top down. If a new frame arrives on the way, the picture "
                    "tears. With vsync, each frame waits for the next refresh instead."),
         .watch = tr("Vsync is off now. Switch it on, in Settings or with F8: FPS settles at the display's rate, and "
                     "UPS stays at 30. If your system has no vsync, the note under the switch says so."),
         .inTheBook = tr("glfwSwapInterval(1), which makes window.update() wait."),
         .settings = "vsync=off fps=144",
         .exhibit = Exhibit::Vsync,
         .lesson = "sync"},
        {.title = tr("Manual sync"),
         .idea = tr("Without vsync, the loop must pace its own frames, or it would draw as many as it can. It waits "
                    "until each one is due."),
         .watch = tr("FPS follows the cap of 20, and the chart shows frames of 50 ms. Choose another FPS cap: UPS does "
                     "not move."),
         .inTheBook = tr("sync(), which sleeps a millisecond at a time until the frame's time is up."),
         .settings = "vsync=off fps=20",
         .dock = "frame-times",
         .lesson = "sync"},
        {.title = tr("Interpolation"),
         .idea = tr("A frame that falls between two ticks can show a blend of both. Motion is then smooth at any UPS, "
                    "but one tick late."),
         .watch = tr("Both halves are the same game, at 5 UPS. The left one jumps, and the right one glides."),
         .inTheBook = tr("Not there: its render() draws the newest state, as the left half does."),
         .settings = "ups=5",
         .dock = "frame-times",
         .split = Split::Interpolation,
         .lesson = "60-on-144"},
        {.title = tr("The spiral of death"),
         .idea = tr("Here a tick takes 25 ms, but covers only 16.7. So each frame owes more ticks than the one before, "
                    "and takes longer. The cure is a clamp: time beyond a limit is dropped."),
         .watch = tr("On the left, frames grow without end. On the right, the clamp stops that. The game above has "
                     "the same load and a clamp: it slows to about 40 UPS, and goes on."),
         .inTheBook = tr("It has no clamp. Its inner loop always ends, but later each time, so frames get ever rarer."),
         .settings = "ups=60 tick-cost=25",
         .exhibit = Exhibit::Spiral,
         .lesson = "spiral"},
        {.title = tr("Why a thread?"),
         .idea = tr("The window's own thread handles menus, painting and events, and may be busy for a long time. "
                    "Ticks on a thread of their own keep time whatever it does."),
         .watch = tr("Block it with the button below. The window freezes, but the timeline shows that every tick ran "
                     "on time. Frames have a gap, unless the direct view draws them on a third thread."),
         .inTheBook = tr("GAME_LOOP_THREAD. There it runs the whole loop, so a slow frame still delays the ticks."),
         .dock = "timeline",
         .offersBlock = true},
        {.title = tr("Latency"),
         .idea = tr("A key waits for the next tick, then for the blend, then for the screen. Prediction runs that tick "
                    "early, on a copy of the game."),
         .watch =
             tr("Steer with the arrow keys: the right half answers first. F3 switches prediction, and the bar below "
                "grows and shrinks."),
         .inTheBook = tr("input() runs once a frame, but only the next update() acts on it."),
         .settings = "ups=5 prediction=on",
         .dock = "latency",
         .split = Split::Prediction,
         .lesson = "prediction"},
        {.title = tr("The whole loop"),
         .idea = tr("Here is all of it on one thread, as a program that runs. Copy it in C++, or in the book's Java. "
                    "Its first lines say how to start it."),
         .watch = tr("The clamp ends the spiral of death. What is left in the accumulator gives alpha, and alpha gives "
                     "the blend."),
         .inTheBook = tr("gameLoop(), which has neither the clamp nor the blend."),
         .exhibit = Exhibit::WholeLoop},
    };
}

} // namespace tickwork
