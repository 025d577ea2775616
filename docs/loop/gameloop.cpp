// A whole game loop, on one thread. A ball bounces along a line of text.
//   g++ -std=c++17 gameloop.cpp -o gameloop && ./gameloop [UPS]
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

// All times are in seconds.
const double TARGET_FPS = 75;
const double MAX_LAG = 0.25;

struct State {
    int ticks = 0;
    double x = 0;       // From 0 to 1.
    double speed = 0.7; // Widths a second.
};

double now()
{
    using namespace std::chrono;
    return duration<double>(steady_clock::now().time_since_epoch()).count();
}

void waitUntil(double time)
{
    std::this_thread::sleep_for(std::chrono::duration<double>(time - now()));
}

void update(State& state, double interval)
{
    ++state.ticks;
    state.x += state.speed * interval;
    if (state.x < 0 || state.x > 1) {
        state.x = std::clamp(state.x, 0.0, 1.0);
        state.speed = -state.speed;
    }
}

void render(double x)
{
    const int column = static_cast<int>(x * 60);
    std::printf("\r|%*so%*s|", column, "", 60 - column, "");
    std::fflush(stdout);
}

void gameLoop(double ups)
{
    const double interval = 1 / ups;
    State previous;
    State current;
    double accumulator = 0;
    double lastTime = now();
    double nextFrame = lastTime;
    while (current.ticks < 3 * ups) { // A game would ask its window.
        const double time = now();
        accumulator += std::min(time - lastTime, MAX_LAG); // The clamp.
        lastTime = time;
        // A game reads its input here.
        while (accumulator >= interval) {
            previous = current;
            update(current, interval);
            accumulator -= interval;
        }
        const double alpha = accumulator / interval;
        render(previous.x * (1 - alpha) + current.x * alpha); // The blend.
        nextFrame = std::max(nextFrame + 1 / TARGET_FPS, now());
        waitUntil(nextFrame); // With vsync, the swap waits instead.
    }
    std::printf("\n%d ticks\n", current.ticks);
}

int main(int argc, char** argv)
{
    gameLoop(argc > 1 ? std::atof(argv[1]) : 30);
}
