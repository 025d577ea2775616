#include "lessons.h"

namespace tickwork {

std::vector<Lesson> Lessons::all()
{
    const Rate sixty(60);
    return {
        {.id = "30-on-60",
         .title = tr("30 UPS on 60 Hz"),
         .text =
             tr("Without interpolation every tick is shown twice, so the book's and Godot's trails have half as "
                "many marks: 60 FPS looks like 30. Tickwork draws between ticks and is even. That costs delay, part "
                "of which it wins back by aligning its ticks. Switch that off, and it trails furthest behind."),
         .scenario = {}},
        {.title = tr("60 UPS on 144 Hz"),
         .text = tr("144 is not a multiple of 60, so a tick stays on screen for two frames or for three, and 58% of "
                    "frames repeat. The FPS counter says 144 all the same. Switch on Godot's interpolation to see it "
                    "cured there too."),
         .scenario = {.settings = {.ups = sixty}, .refresh = Rate(144)}},
        {.id = "30-on-144",
         .title = tr("30 UPS on 144 Hz"),
         .text = tr("A faster display cannot help a slow loop: each tick stays on screen for five frames, or now and "
                    "then four, so motion is both coarse and uneven. Interpolation cures both, with no more ticks."),
         .scenario = {.refresh = Rate(144)}},
        {.title = tr("60 UPS on 59.94 Hz"),
         .text = tr("The rates almost match, so nearly every frame gets one tick. Every 16.7 seconds one gets two, and "
                    "the object jumps: look for the lone spikes in the chart. Godot's jitter fix moves that moment, "
                    "but cannot remove it."),
         .scenario = {.settings = {.ups = sixty}, .refresh = Rate(5994, 100), .duration = 40s},
         .needsWholeRun = true},
        {.id = "spiral",
         .title = tr("The spiral of death"),
         .text = tr("A tick takes 25 ms and covers only 16.7. The book's loop runs more ticks to catch up, which puts "
                    "it further behind, so its ball freezes for ever longer. Godot and Tickwork drop time instead, and "
                    "their balls go on at two thirds of the speed."),
         .scenario = {.settings = {.ups = sixty, .tickCost = {25ms, 25ms}}},
         .needsWholeRun = true},
        {.title = tr("One long hitch"),
         .text = tr("Two seconds in, one frame takes 400 ms. The variable loop takes one huge step, the book's runs "
                    "all the ticks at once, and Godot runs 8 and loses the rest. Tickwork's ticks never stopped, but "
                    "its picture froze like the others."),
         .scenario = {.settings = {.ups = sixty}, .duration = 4s, .hitch = 400ms},
         .needsWholeRun = true},
        {.id = "sync",
         .title = tr("The book's sync() at 144"),
         .text = tr("With vsync off, the book naps a millisecond at a time until its frame is over. Each frame "
                    "overshoots, and the next starts from there, so it gets 135 FPS. The others aim at absolute "
                    "deadlines and get 144."),
         .scenario = {.settings = {.ups = sixty, .fpsCap = Rate(144), .vsync = false}, .refresh = Rate(144)}},
        {.id = "jump",
         .title = tr("A variable dt changes a jump"),
         .text = tr("The same code should jump 1 m high, but stepping it loses some height, and a longer step loses "
                    "more. Drag the refresh rate: the variable loop's jump changes with the player's display. The "
                    "fixed loops' jumps never do."),
         .scenario = {.settings = {.ups = sixty}, .refresh = Rate(24)},
         .jumps = true},
        {.title = tr("Smooth, or immediate"),
         .text =
             tr("Look at input latency. A key waits for its tick, and the frame then waits for the display. Tickwork "
                "also stays a tick behind in order to blend, so with an early frame start it is the slowest of the "
                "four. The next lessons win that back."),
         .scenario = {.settings = {.ups = sixty,
                                   .frameCost = {1ms, 1ms},
                                   .frameStart = FrameStart::Early,
                                   .alignTicks = false}}},
        {.title = tr("Starting frames late"),
         .text =
             tr("The others paint right after a refresh, and their picture then waits 16 ms for the next. Tickwork "
                "starts just in time, and shows newer input. Raise the frame cost, and it starts earlier to match."),
         .scenario = {.settings = {.ups = sixty, .frameCost = {1ms, 1ms}, .alignTicks = false}}},
        {.title = tr("Ticks in step"),
         .text = tr(
             "Frames stay a tick behind only because a tick may fall anywhere between two of them. Here the rates "
             "fit, so Tickwork runs each tick just before a frame, and answers a refresh sooner. At 50 UPS it cannot."),
         .scenario = {.settings = {.ups = sixty, .frameCost = {1ms, 1ms}}}},
        {.id = "prediction",
         .title = tr("Prediction"),
         .text = tr("Tickwork runs the next tick early on a copy of the game, and again at each key. It blends towards "
                    "that, so it is smooth at 30 UPS and the first to answer. Raise the tick cost past 11 ms: guessing "
                    "then costs too much, and it falls back."),
         .scenario = {.settings = {.frameCost = {1ms, 1ms}, .prediction = true}}},
        {.title = tr("The driver's queue"),
         .text =
             tr("Drivers let a few finished frames wait for the screen. A loop that paints as soon as its swap returns "
                "keeps that queue full, and each frame in it adds a refresh of latency. Tickwork asks when each frame "
                "was shown, and keeps it empty."),
         .scenario = {.settings = {.ups = sixty, .frameCost = {1ms, 1ms}}, .queue = 2}},
        {.id = "variable-refresh",
         .title = tr("Variable refresh"),
         .text =
             tr("Frames take 8 ms, which is too long for 144 Hz. This display waits for them, so every loop gets 125 "
                "FPS. Switch variable refresh off: each frame then misses a refresh and waits for the next, which "
                "leaves 72."),
         .scenario = {.settings = {.ups = sixty, .frameCost = {8ms, 8ms}},
                      .refresh = Rate(144),
                      .variableRefresh = true}},
    };
}

} // namespace tickwork
