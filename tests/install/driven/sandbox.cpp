#include "hands.h"
#include "sandbox/window.h"

#include <QTimer>
#include <QToolButton>

using State = tickwork::GameEngine::State;

namespace {

void press(const Window& window, const QString& text)
{
    for (const QToolButton* button : window.findChildren<QToolButton*>()) {
        if (button->text() != text)
            continue;
        await("the button is enabled", [&] { return button->isEnabled(); });
        return xdotool(moveTo(*button, button->rect().center()) + " click 1");
    }
    qFatal("FAILED: there is no button %s", qPrintable(text));
}

/// The dialog has an event loop of its own, so the name is typed from inside that.
void answerDialog(const Window& window, const QString& button, const QString& path)
{
    bool answered = false;
    QTimer timer;
    timer.callOnTimeout([&] {
        if (!QApplication::activeModalWidget() || !QApplication::activeModalWidget()->isActiveWindow())
            return;
        timer.stop();
        xdotool("type " + path);
        xdotool("key Return");
        answered = true;
    });
    timer.start(20);
    press(window, button);
    await("the dialog is answered", [&] { return answered && !QApplication::activeModalWidget(); });
}

} // namespace

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    Window window;
    tickwork::GameEngine& engine = window.engine;
    const QWidget& view = *window.view;
    const auto cell = [&](int row, int column) {
        return row < window.table->rowCount() ? window.table->item(row, column)->text() : QString();
    };
    const auto isAt = [&](int row, double x, double y) {
        return std::hypot(cell(row, 1).toDouble() - x, cell(row, 2).toDouble() - y) < 0.1;
    };
    const auto pointAt = [&](int x, int y) {
        const int unit = std::min(view.width(), view.height());
        return moveTo(view, view.rect().center() + QPoint(x * unit / 10, (4 - y) * unit / 10));
    };
    window.show();
    await("the window opens", [&] { return window.isActiveWindow() && engine.tick() > 30; });

    xdotool(pointAt(-2, 3) + " click 1");
    await("a new box falls to the floor", [&] { return isAt(0, -2, 0.5); });

    press(window, "Pause");
    await("it pauses", [&] { return engine.state() == State::Paused; });
    xdotool(pointAt(2, 6) + " click 1");
    await("a box is added while paused", [&] { return isAt(1, 2, 6); });
    xdotool(pointAt(-2, 1) + " mousemove_relative 0 20 mousedown 1 " + pointAt(0, 5) + " mouseup 1");
    await("the first box is dragged while paused", [&] { return isAt(0, 0, 5) && isAt(1, 2, 6); });
    const QPoint name = window.table->visualItemRect(window.table->item(1, 0)).center();
    xdotool(moveTo(*window.table->viewport(), name) + " click 1 sleep 0.1 key F2 sleep 0.1 type Crate");
    xdotool("key Return");
    await("the game has the new name", [&] { return engine.published<std::vector<Row>>()->at(1).name == "Crate"; });
    const std::int64_t length = engine.length();
    answerDialog(window, "Save", "sandbox.twreplay");

    engine.start();
    await("a new run is empty", [&] { return window.table->rowCount() == 0; });
    answerDialog(window, "Open", "sandbox.twreplay");
    await("the replay ends as the run did",
          [&] { return engine.isReplaying() && engine.tick() == length && cell(1, 0) == "Crate" && isAt(0, 0, 5); });

    press(window, "Step back");
    await("a rewind undoes the edits", [&] { return window.table->rowCount() == 1 && isAt(0, -2, 0.5); });
    xdotool(pointAt(3, 4) + " click 1");
    await("an edit takes over", [&] { return !engine.isReplaying() && cell(1, 0) == "Box 2"; });
    press(window, "Play");
    await("it plays on", [&] { return isAt(1, 3, 0.5); });
    return 0;
}
