#include "hands.h"
#include "pendulum/window.h"

#include <QSlider>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Window window;
    const tickwork::GameEngine& engine = window.engine;
    const auto angle = [&] { return engine.watched("angle").value_or(NAN); };
    const auto clickOn = [](const QWidget& widget) { xdotool(moveTo(widget, widget.rect().center()) + " click 1"); };
    window.show();
    await("the window opens", [&] { return window.isActiveWindow() && engine.tick() > 500; });

    clickOn(*window.findChildren<QSlider*>().at(0));
    xdotool("key Home Right Right");
    await("the slider and the arrows set a gain", [&] { return engine.parameter("kp") == 2; });
    await("the rod falls", [&] { return std::abs(angle()) > 1; });

    const std::int64_t fallen = engine.tick();
    xdotool(moveTo(*window.plot, {50, window.plot->height() / 2}) + " click 1");
    await("a click on the plot rewinds",
          [&] { return engine.isReplaying() && engine.tick() < fallen && !engine.seekTarget(); });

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
