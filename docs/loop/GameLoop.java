// A whole game loop, on one thread. A ball bounces along a line of text.
//   java GameLoop.java [UPS]
import java.util.concurrent.TimeUnit;

public class GameLoop {
    // All times are in seconds.
    static final double TARGET_FPS = 75;
    static final double MAX_LAG = 0.25;

    // x goes from 0 to 1, and speed is in widths a second.
    record State(int ticks, double x, double speed) {}

    static double now() {
        return System.nanoTime() / 1e9;
    }

    static void waitUntil(double time) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep((long) ((time - now()) * 1e9));
    }

    static State update(State state, double interval) {
        double x = state.x() + state.speed() * interval;
        double speed = x < 0 || x > 1 ? -state.speed() : state.speed();
        return new State(state.ticks() + 1, Math.max(0, Math.min(x, 1)), speed);
    }

    static void render(double x) {
        int column = (int) (x * 60);
        System.out.print("\r|" + " ".repeat(column) + "o" + " ".repeat(60 - column) + "|");
        System.out.flush();
    }

    static void gameLoop(double ups) throws InterruptedException {
        double interval = 1 / ups;
        State current = new State(0, 0, 0.7);
        State previous = current;
        double accumulator = 0;
        double lastTime = now();
        double nextFrame = lastTime;
        while (current.ticks() < 3 * ups) { // A game would ask its window.
            double time = now();
            accumulator += Math.min(time - lastTime, MAX_LAG); // The clamp.
            lastTime = time;
            // A game reads its input here.
            while (accumulator >= interval) {
                previous = current;
                current = update(current, interval);
                accumulator -= interval;
            }
            double alpha = accumulator / interval;
            render(previous.x() * (1 - alpha) + current.x() * alpha); // The blend.
            nextFrame = Math.max(nextFrame + 1 / TARGET_FPS, now());
            waitUntil(nextFrame); // With vsync, the swap waits instead.
        }
        System.out.println("\n" + current.ticks() + " ticks");
    }

    public static void main(String[] args) throws InterruptedException {
        gameLoop(args.length > 0 ? Double.parseDouble(args[0]) : 30);
    }
}
