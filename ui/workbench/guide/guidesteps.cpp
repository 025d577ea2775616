#include "guidesteps.h"

namespace tickwork {

std::vector<GuideStep> GuideSteps::all()
{
    return {
        {.title = tr("Ticks and frames"),
         .idea = tr("A loop does two jobs. A tick moves the game on by a fixed time, and a frame draws it. Each has "
                    "its own rate."),
         .watch = tr(
             "Motion goes in steps: there are 5 ticks a second (UPS), and most frames (FPS) repeat the last picture."),
         .inTheBook = tr("update() and render(), with TARGET_UPS and TARGET_FPS."),
         .settings = "ups=5 interpolation=off",
         .dock = "frame-times"},
        {.title = tr("The accumulator"),
         .idea = tr("Time that passes is poured into the accumulator. Whenever it holds a whole interval, one tick "
                    "runs and takes that much out."),
         .watch = tr("Under the view, in slow motion, it fills to the mark, a tick's lines light up, and it drains. "
                     "Try \"One tick\"."),
         .inTheBook = tr("accumulator and interval, in gameLoop()."),
         .settings = "speed=0.02 interpolation=off",
         .dock = "loop"},
        {.title = tr("Vsync"),
         .idea = tr("With vsync, each frame waits for the display's next refresh. No picture tears, and none is drawn "
                    "in vain."),
         .watch = tr("FPS settles at the display's rate, and UPS stays at 30. If your system has no vsync, the note "
                     "under its switch says so."),
         .inTheBook = tr("glfwSwapInterval(1), which makes window.update() wait."),
         .settings = "vsync=on",
         .dock = "frame-times"},
        {.title = tr("Manual sync"),
         .idea = tr("Without vsync, the loop must pace its own frames, or it would draw as many as it can. It waits "
                    "until each one is due."),
         .watch = tr("FPS follows the cap of 20, and the chart shows frames of 50 ms. Click another FPS cap: UPS does "
                     "not move."),
         .inTheBook = tr("sync(), which sleeps until the frame's time is up."),
         .settings = "vsync=off fps=20",
         .dock = "frame-times"},
        {.title = tr("Interpolation"),
         .idea = tr("A frame that falls between two ticks can show a blend of both. Motion is then smooth at any UPS, "
                    "but one tick late."),
         .watch = tr("Both halves are the same game, at 5 UPS. The left one jumps, and the right one glides."),
         .inTheBook = tr("Not there: its render() draws the newest state, as the left half does."),
         .settings = "ups=5",
         .dock = "frame-times",
         .split = Presentation::Split::Interpolation},
        {.title = tr("The spiral of death"),
         .idea = tr("If a tick takes longer than its interval, more time is owed after it than before. A loop that "
                    "insists on catching up never draws again."),
         .watch = tr("Each tick now takes 25 ms, where 16.7 are allowed. The accumulator overflows, the excess is "
                     "dropped, and the game slows down. Frames go on."),
         .inTheBook = tr("Its inner while loop has no way out. \"Loop lab\" shows it freezing."),
         .settings = "ups=60 tick-cost=25",
         .dock = "loop"},
        {.title = tr("Latency"),
         .idea = tr("A key waits for the next tick, then for the blend, then for the screen. Prediction runs that tick "
                    "early, on a copy of the game."),
         .watch =
             tr("Steer with the arrow keys: the right half answers first. F3 switches prediction, and the bar below "
                "grows and shrinks."),
         .inTheBook = tr("input() runs once a frame, but only the next update() acts on it."),
         .settings = "ups=5 prediction=on",
         .dock = "latency",
         .split = Presentation::Split::Prediction},
        {.title = tr("Rewinding"),
         .idea = tr("With a fixed step, the same inputs always give the same game. So the inputs alone are enough to "
                    "bring back any moment."),
         .watch = tr("Play a little, then drag the bar under the view. \"Take over\" plays on from there."),
         .inTheBook = tr("A reward of the fixed interval, which a variable step cannot give."),
         .settings = "",
         .dock = "frame-times"},
    };
}

} // namespace tickwork
