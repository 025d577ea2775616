#include "guidesteps.h"

namespace tickwork {

std::vector<GuideStep> GuideSteps::all()
{
    return {
        {.title = tr("Why a fixed step?"),
         .idea = tr("The simplest loop moves the game on by however long the last frame took. The game then depends on "
                    "the machine. A fixed step gives everyone the same game."),
         .watch =
             tr("The same code jumps lower at 30 FPS than at 144. In one long frame, a ball skips right over a wall."),
         .inTheBook = tr("It weighs both kinds of step, and chooses the fixed one."),
         .settings = "",
         .dock = "frame-times",
         .exhibit = GuideStep::Exhibit::VariableStep,
         .lesson = "jump"},
        {.title = tr("Ticks and frames"),
         .idea = tr("A loop does two jobs. A tick moves the game on by a fixed time, and a frame draws it. Each has "
                    "its own rate."),
         .watch = tr(
             "Motion goes in steps: there are 5 ticks a second (UPS), and most frames (FPS) repeat the last picture."),
         .inTheBook = tr("update() and render(), with TARGET_UPS and TARGET_FPS."),
         .settings = "ups=5 interpolation=off",
         .dock = "frame-times",
         .lesson = "30-on-60"},
        {.title = tr("The accumulator"),
         .idea = tr("Time that passes is poured into the accumulator. Whenever it holds a whole interval, one tick "
                    "runs and takes that much out."),
         .watch = tr("It fills to the mark, a tick's lines light up, and it drains. The speed is 0.02, so the 30 ticks "
                     "of a game second come at 0.6 a real second. Try \"One tick\"."),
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
         .dock = "frame-times",
         .lesson = "variable-refresh"},
        {.title = tr("Manual sync"),
         .idea = tr("Without vsync, the loop must pace its own frames, or it would draw as many as it can. It waits "
                    "until each one is due."),
         .watch = tr("FPS follows the cap of 20, and the chart shows frames of 50 ms. Choose another FPS cap: UPS does "
                     "not move."),
         .inTheBook = tr("sync(), which sleeps until the frame's time is up."),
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
         .lesson = "30-on-144"},
        {.title = tr("The spiral of death"),
         .idea = tr("If a tick takes longer than its interval, more time is owed after it than before. A loop that "
                    "insists on catching up never draws again."),
         .watch = tr("Each tick now takes 25 ms, where 16.7 are allowed. The accumulator overflows, the excess is "
                     "dropped, and the game slows down. Frames go on."),
         .inTheBook = tr("Its inner while loop has no way out, so it freezes."),
         .settings = "ups=60 tick-cost=25",
         .dock = "loop",
         .lesson = "spiral"},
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
        {.title = tr("Rewinding"),
         .idea = tr("With a fixed step, the same inputs always give the same game. So the inputs alone are enough to "
                    "bring back any moment."),
         .watch = tr("Play a little, then drag the bar under the view. \"Take over\" plays on from there."),
         .inTheBook = tr("A reward of the fixed interval, which a variable step cannot give."),
         .settings = "",
         .dock = "frame-times"},
        {.title = tr("The whole loop"),
         .idea =
             tr("Here is all of it on one thread, ready to copy. You supply State, and the functions that it calls."),
         .watch = tr("The clamp ends the spiral of death. What is left in the accumulator gives alpha, and alpha gives "
                     "the blend."),
         .inTheBook = tr("gameLoop(), which has neither the clamp nor the blend."),
         .settings = "",
         .dock = "frame-times",
         .exhibit = GuideStep::Exhibit::WholeLoop},
    };
}

} // namespace tickwork
