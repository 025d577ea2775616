#include "lessons.h"

namespace tickwork {

std::vector<Lesson> Lessons::all()
{
    using Quantity = Lesson::Quantity;
    const Rate sixty(60);
    const Cost quickFrame{1ms, 1ms};
    return {
        {.id = "30-on-60",
         .title = tr("30 UPS on 60 Hz"),
         .text = tr("The book and Godot show every tick twice, so their trails have half as many marks: 60 FPS looks "
                    "like 30. Tickwork draws between ticks, and moves evenly. A faster display does not help: drag "
                    "the refresh rate up."),
         .scenario = {}},
        {.id = "60-on-144",
         .title = tr("60 UPS on 144 Hz"),
         .text =
             tr("144 is not a multiple of 60, so a tick stays on screen for two frames or for three, and 58% of the "
                "frames repeat. The FPS counter hides that. Switch on Godot's interpolation to cure it there too."),
         .scenario = {.settings = {.ups = sixty}, .refresh = Rate(144)}},
        {.id = "jump",
         .title = tr("A variable dt changes a jump"),
         .text = tr("The same code should jump 1 m high, but stepping it loses some height, and a longer step loses "
                    "more. Drag the refresh rate: the variable loop's jump changes with the player's display. The "
                    "fixed loops' jumps never do."),
         .scenario = {.settings = {.ups = sixty}, .refresh = Rate(24)},
         .jumps = true},
        {.id = "spiral",
         .title = tr("The spiral of death"),
         .text = tr("A tick takes 25 ms and covers only 16.7. The book's loop runs more ticks to catch up, which puts "
                    "it further behind, so each frame takes longer than the last. Godot and Tickwork drop time "
                    "instead, and their balls go on at two thirds of the speed."),
         .scenario = {.settings = {.ups = sixty, .tickCost = {25ms, 25ms}}},
         .quantity = Quantity::FrameTime,
         .needsWholeRun = true},
        {.id = "sync",
         .title = tr("Waiting for the next frame"),
         .text = tr("With vsync off, the book's sync() overshoots each frame, and gets 135 FPS where the others get "
                    "144. Switch vsync on, and raise the frame cost to 8 ms: each frame now misses a refresh, which "
                    "leaves 72. A display with variable refresh waits for it, and gives 125."),
         .scenario = {.settings = {.ups = sixty, .fpsCap = Rate(144), .vsync = false}, .refresh = Rate(144)},
         .quantity = Quantity::FrameTime},
        {.id = "late",
         .title = tr("Starting frames late"),
         .text = tr("The others paint right after a refresh, and their picture then waits for the next. Tickwork, here "
                    "without interpolation, starts just in time and shows newer input. Set its frame start to early, "
                    "and the gain goes. Each frame in the driver's queue costs the others a refresh more."),
         .scenario =
             {.settings = {.ups = Rate(240), .interpolation = false, .frameCost = quickFrame, .alignTicks = false}},
         .quantity = Quantity::InputLatency},
        {.id = "in-step",
         .title = tr("Ticks in step"),
         .text =
             tr("Interpolation stays a tick behind, because a tick may fall anywhere between two frames. Where the "
                "rates fit, Tickwork runs each tick just before a frame, and answers nearly a refresh sooner. Switch "
                "aligning off, or choose 50 UPS, to lose that."),
         .scenario = {.settings = {.ups = sixty, .frameCost = quickFrame}},
         .quantity = Quantity::InputLatency},
        {.id = "prediction",
         .title = tr("Prediction"),
         .text = tr("Tickwork runs the next tick early on a copy of the game, and again at each key. It blends towards "
                    "that, so it is smooth at 30 UPS and the first to answer. Raise the tick cost past 11 ms: guessing "
                    "then costs too much, and it falls back."),
         .scenario = {.settings = {.frameCost = quickFrame, .prediction = true}},
         .quantity = Quantity::InputLatency},
    };
}

} // namespace tickwork
