#include "bench.h"
#include "mouse.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

/// In the workbench the view is a window inside the window, and its input comes by way of the widget around it.
class MouseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mouseLookGetsAllMovementAndClicks()
    {
        const std::unique_ptr<Mouse> mouse = plugInMouse();
        const auto seen = std::make_shared<glm::vec2>(0);
        Bench bench(scripted({.input =
                                  [seen](const Input& input) {
                                      *seen += glm::vec2(input.pointerDelta().x, input.pressed(Key::MouseLeft));
                                  },
                              .render =
                                  [seen](Scene& scene) {
                                      scene.capturesPointer = seen->y > 0;
                                      scene.watch("moved", seen->x);
                                      scene.watch("clicks", seen->y);
                                  }}));
        QWidget& view = bench.window.view();
        const QPoint corner(40, 40);
        QVERIFY(bench.isReady && moveWindow(bench.window, corner) && paintedFrames(bench.engine, 5));
        QVERIFY(mouse->moveTo(corner + view.mapTo(&bench.window, view.rect().center())) && mouse->click());
        QVERIFY(eventually([&] { return isPointerHeldBy(view); }) && ranTicks(bench.engine, 2));
        const double start = bench.engine.watched("moved").value_or(0);
        QVERIFY(mouse->moveBy(100, 100) && mouse->click());
        QVERIFY(eventually([&] { return bench.engine.watched("clicks") == 2; }));
        QCOMPARE(bench.engine.watched("moved").value_or(0), start + 10'000);
    }
};

GUI_TEST_CLASS("mouse", MouseTest)
#include "tst_mouse.moc"
