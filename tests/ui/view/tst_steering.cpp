#include "guitest.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

namespace {

/// A flat scene, ten units across, with a red square and a label at x = 3. It watches what the pointer and keypad did.
struct Board : IGameLogic {
    void input(const Input& input) override
    {
        moved += input.pointerDelta();
        for (const Click& click : input.clicks())
            clicked = click.ray.meet().value_or(glm::vec3(0)).x;
        keypad += input.pressed(Key::Keypad1) + input.pressed(Key::KeypadMultiply);
        digits += input.pressed(Key::Digit1) + input.pressed(Key::End);
        isKeypadHeld = input.held(Key::Keypad1);
    }
    void update(const Tick& tick) override
    {
        captures = tick.parameters.isOn("captures");
        number = static_cast<float>(tick.number);
    }
    void render(Scene& scene) const override
    {
        scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic};
        scene.capturesPointer = captures;
        scene.add(Mesh::cube(), {.id = 5, .position = {3, 0, 0}, .color = {1, 0, 0}}, {.lit = false});
        scene.addText("\u2588", {.anchor = Anchor::Center, .color = {0, 1, 0}}, TextPlace{.position = {3, 2, 0}});
        scene.lines.push_back({.from = {number, 99, 0}, .to = {number, 98, 0}});
        scene.publish(number);
        scene.watch("moved", moved.x);
        scene.watch("clicked", clicked);
        scene.watch("keys", keypad * 100 + digits * 10 + (isKeypadHeld ? 1 : 0));
    }

    glm::vec2 moved{0};
    float clicked = 0;
    float number = 0;
    int keypad = 0;
    int digits = 0;
    bool isKeypadHeld = false;
    bool captures = false;
};

/// A view of 200 by 200, so that a unit is 20 pixels.
struct ShownBoard {
    ShownBoard()
    {
        view->setFixedSize(200, 200);
        view->move(400, 400);
        isReady = showActive(*view.get());
        view->setFocus();
        engine.start();
        isReady = isReady && paintedFrames(engine, 2);
    }

    QString moveTo(int x, int y) const
    {
        const QPoint place = view->mapToGlobal(QPoint(x, y));
        return QString("mousemove %1 %2 sleep 0.05 ").arg(place.x()).arg(place.y());
    }
    bool shows(QPointF point, glm::vec2 place) const
    {
        return eventually([&] { return glm::distance(view.placeAt(point), place) < 0.01F; });
    }
    bool watches(const char* name, double value) const
    {
        return eventually([&] { return std::abs(engine.watched(name).value_or(NAN) - value) < 0.01; });
    }

    GameEngine engine{
        describeGame<Board>({.id = "board", .parameters = {{.name = "captures", .kind = Parameter::Kind::Toggle}}})};
    TestView view{&engine};
    bool isReady = false;
};

} // namespace

/// Cameras, the pointer and the keypad, in a view that is driven with real input.
class SteeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (isOnWayland() && !QByteArray(QTest::currentTestFunction()).startsWith("aCapturedPointer"))
            QSKIP("xdotool needs X11.");
    }

    void picturesLabelsRaysAndClicksFollowAViewsOwnCamera()
    {
        ShownBoard board;
        QVERIFY(board.isReady);
        board.view.setCamera([](Camera camera) {
            camera.position.x = camera.target.x = 3;
            return camera;
        });
        QVERIFY(board.shows({100, 100}, {3, 0}));
        QCOMPARE(board.view.pick({100, 100}).value_or(Hit{}).id, 5);
        QCOMPARE(board.view.picture().pixelColor(100, 100), Qt::red);
        QCOMPARE(board.view.picture().pixelColor(100, 60), Qt::green);
        QVERIFY(xdotool(board.moveTo(120, 100) + "click 1") && board.watches("clicked", 4));

        const QSignalSpy warnings(&board.engine, &GameEngine::warning);
        board.view.setCamera([](const Camera&) -> Camera { throw std::runtime_error("no film"); });
        QVERIFY(eventually([&] { return !warnings.isEmpty(); }) && board.shows({100, 100}, {0, 0}));
        VERIFY_CONTAINS(warnings[0][0].toString(), "no film");
    }

    void aFlatSceneIsPannedAndZoomedInAPause()
    {
        ShownBoard board;
        board.engine.pause();
        QVERIFY(board.isReady &&
                xdotool(board.moveTo(160, 100) + "mousedown 1 " + board.moveTo(100, 140) + "mouseup 1"));
        QVERIFY(board.shows({100, 140}, {3, 0}) && board.shows({120, 120}, {4, 1}));
        QCOMPARE(board.view.picture().pixelColor(100, 140), Qt::red);
        QVERIFY(xdotool("click 4"));
        QVERIFY(board.shows({120, 140}, {3.88F, 0}) && board.shows({100, 140}, {3, 0}));
    }

    void aRendererCanBlendWhatWasPublished()
    {
        struct Checker : Renderer {
            explicit Checker(std::atomic<int>& count) : agreed(count) {}
            void render(const RenderFrame& frame) override
            {
                if (!frame.previous || frame.blend <= 0 || frame.blend >= 1)
                    return;
                const float own = glm::mix(std::any_cast<float>(*frame.previous->published()),
                                           std::any_cast<float>(*frame.scene.published()), frame.blend);
                agreed += near(own, frame.scene.lines.at(0).from.x, 1e-3) ? 1 : -1000;
            }
            std::atomic<int>& agreed;
        };
        std::atomic<int> agreed = 0;
        const ShownBoard board;
        board.view.setRenderer(std::make_unique<Checker>(agreed));
        QVERIFY(eventually([&] { return agreed >= 10; }));
    }

    void aCapturedPointerHasNoBoundsAndIsLetGo()
    {
        ShownBoard board;
        const auto isHeld = [](bool held) {
            return eventually([&] { return (QWidget::mouseGrabber() != nullptr) == held; });
        };
        const QSignalSpy warnings(&board.engine, &GameEngine::warning);
        board.engine.setParameter("captures", 1);
        if (isOnWayland()) {
            QVERIFY(eventually([&] { return !warnings.isEmpty(); }) && ranTicks(board.engine, 15));
            QVERIFY(warnings.size() == 1 && isHeld(false));
            return;
        }
        QVERIFY(board.isReady && isHeld(true) && ranTicks(board.engine, 2));
        // Further than the screen is wide. Wine would not put the pointer back after one leap from the very centre.
        for (double goal = board.engine.watched("moved").value_or(0) + 300; goal < 2500; goal += 300)
            QVERIFY(xdotool("mousemove_relative 10 0 sleep 0.05 mousemove_relative 290 0") &&
                    board.watches("moved", goal));
        QVERIFY(board.view->rect().contains(board.view->mapFromGlobal(QCursor::pos())));

        QVERIFY(xdotool("key Escape") && isHeld(false) && ranTicks(board.engine, 8) && isHeld(false));
        QVERIFY(xdotool("click 1") && isHeld(true));
        board.engine.pause();
        QVERIFY(isHeld(false));
        board.engine.resume();
        QVERIFY(isHeld(true));
        QWidget other;
        QVERIFY(showActive(other) && isHeld(false));
    }

    void theKeypadHasNamesOfItsOwnBesideTheOldOnes()
    {
        const ShownBoard board;
        QVERIFY(board.isReady && xdotool("key 1 KP_End KP_Multiply") && board.watches("keys", 220));
    }

    void aViewCanBeMadeWithAParentAlone()
    {
        QWidget parent;
        QVERIFY(!GameView().engine() && !DirectView().engine());
        QVERIFY(GameView(&parent).parent() == &parent && DirectView(&parent).parent() == &parent);
    }
};

GUI_TEST_CLASS("steering", SteeringTest)
#include "tst_steering.moc"
