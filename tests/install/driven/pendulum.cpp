#include "hands.h"
#include "pendulum/window.h"

#include <QLineEdit>
#include <QScreen>
#include <QSlider>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Window window;
    const tickwork::GameEngine& engine = window.engine;
    const auto angle = [&] { return engine.watched("angle").value_or(NAN); };
    const auto clickOn = [](const QWidget& widget) { xdotool(moveTo(widget, widget.rect().center()) + " click 1"); };
    window.show();
    await("the window opens", [&] { return window.isActiveWindow() && engine.tick() > 3000; });

    clickOn(*window.front);
    xdotool("keydown Right");
    await("a push makes it fall", [&] { return std::abs(angle()) > 2; });
    xdotool("keyup Right");
    await("it swings on", [&, end = engine.tick() + 1500] { return engine.tick() > end; });

    clickOn(*window.plot->findChild<QLineEdit*>());
    xdotool("type angle>1.2");
    xdotool("key Return");
    await("the search finds where it first falls",
          [&] { return engine.isReplaying() && !engine.seekTarget() && angle() > 1.2 && angle() < 1.21; });
    const std::int64_t falling = engine.tick();
    clickOn(*window.findChild<QLineEdit*>("parameter-kp"));
    xdotool("key ctrl+a 4 0 Return");
    await("with a higher gain the same push leaves it standing", [&] {
        return engine.parameter("kp") == 40 && engine.tick() == falling && !engine.seekTarget() &&
               std::abs(angle()) < 0.5;
    });
    // The manual's picture.
    if (argc > 1) {
        xdotool(moveTo(*window.result, {}) + " sleep 1");
        return window.screen()->grabWindow(window.winId()).save(argv[1]) ? 0 : 1;
    }

    xdotool(moveTo(*window.plot, {100, window.plot->height() / 2}) + " click 1");
    await("a click on the plot rewinds", [&] { return engine.tick() < falling && !engine.seekTarget(); });
    clickOn(*window.findChildren<QSlider*>().at(0));
    xdotool("key Home");
    await("the slider sets a gain",
          [&] { return engine.parameter("kp") == 0 && engine.state() == tickwork::GameEngine::State::Paused; });

    clickOn(*window.sweep);
    await("the sweep finds gains", [&] { return engine.parameter("kd") > 1 && !engine.isReplaying(); });
    await("they hold the rod upright",
          [&] { return std::abs(angle()) < 0.001 && std::abs(*engine.watched("speed")) < 0.01; });
    clickOn(*window.front);
    xdotool("keydown Right");
    await("a key pushes it", [&] { return angle() > 0.03; });
    xdotool("keyup Right");

    const QPoint middle = window.front->rect().center();
    const glm::vec3 sight = window.front->rayAt(middle).direction;
    xdotool(moveTo(*window.front, middle) + " mousedown 1 mousemove_relative 80 0 sleep 0.1 mouseup 1");
    await("the flat view pans", [&] {
        return window.front->rayAt(middle).origin.x < -0.3F && window.front->rayAt(middle).direction == sight;
    });
    await("the other has its own camera",
          [&] { return window.side->rayAt(window.side->rect().center()).direction.x < -0.5F; });
    return 0;
}
