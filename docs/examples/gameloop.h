// The whole loop, on one thread. Times are in seconds.
const double TARGET_UPS = 30;
const double MAX_LAG = 0.25;

inline void gameLoop(State current)
{
    const double interval = 1 / TARGET_UPS;
    double accumulator = 0;
    State previous = current;
    while (!windowShouldClose()) {
        accumulator += getElapsedTime();
        accumulator = std::min(accumulator, MAX_LAG); // The clamp.
        input();
        while (accumulator >= interval) {
            previous = current;
            update(current, interval);
            accumulator -= interval;
        }
        const double alpha = accumulator / interval;
        render(previous * (1 - alpha) + current * alpha); // The blend.
        if (!isvSync())
            sync();
    }
}
