#include "mouse.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

namespace {

/// A flat scene, ten units across, with a red square and a label at x = 3. It watches what the pointer did.
struct Board : IGameLogic {
    void input(const Input& input) override
    {
        moved += input.pointerDelta();
        for (const Click& click : input.clicks())
            clicked = click.ray.meet().value_or(glm::vec3(0)).x;
        shots += input.pressed(Key::MouseLeft);
        label = input.keyLabel(Key::W).front();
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
        scene.watch("shots", shots);
        scene.watch("label", label);
    }

    glm::vec2 moved{0};
    float clicked = 0;
    float number = 0;
    int shots = 0;
    char label = 0;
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
    bool holdsPointer(bool holds) const
    {
        return eventually([&] { return isPointerHeldBy(*view.get()) == holds; });
    }
    /// With the window at this place, and the mouse on a part of it that is on the screen.
    bool capturesAt(QPoint place, Mouse& mouse)
    {
        const QRect part = QRect(place, view->size()) & view->screen()->geometry();
        const bool isThere =
            isReady && moveWindow(*view.get(), place) && paintedFrames(engine, 5) && mouse.moveTo(part.center());
        return isThere && engine.setParameter("captures", 1) && holdsPointer(true) && ranTicks(engine, 2);
    }

    GameEngine engine{describeGame<Board>(
        {.id = "board", .parameters = {{.name = "captures", .kind = Parameter::Kind::Toggle}}, .keysByPlace = true})};
    TestView view{&engine};
    bool isReady = false;
};

} // namespace

/// Cameras and the pointer, in a view that is driven with real input.
class SteeringTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Mouse> m_mouse;
    std::unique_ptr<FILE, int (*)(FILE*)> m_keyboard{nullptr, pclose};

private Q_SLOTS:
    void initTestCase()
    {
        m_mouse = plugInMouse();
        // Headless sway has no keyboard. This one lasts until its input ends, and has a Z as its 17th key, in W's
        // place.
        if (isOnWayland())
            m_keyboard.reset(popen("wtype abcdefghijklmnopz -", "w"));
    }

    void init()
    {
        if (isOnWayland() && !QByteArray(QTest::currentTestFunction()).contains("CapturedPointer") &&
            !QByteArray(QTest::currentTestFunction()).contains("Wayland"))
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

    void aCapturedPointerHasNoBounds_data()
    {
        QTest::addColumn<QPoint>("place");
        const QRect screen = QGuiApplication::primaryScreen()->geometry();
        QTest::newRow("on the screen") << QPoint(400, 400);
        QTest::newRow("half off the screen") << QPoint(screen.width() - 100, 400);
        QTest::newRow("its centre off the screen") << QPoint(-150, 400);
    }

    void aCapturedPointerHasNoBounds()
    {
        QFETCH(QPoint, place);
        ShownBoard board;
        const QSignalSpy warnings(&board.engine, &GameEngine::warning);
        QVERIFY(board.capturesAt(place, *m_mouse));
        const double start = board.engine.watched("moved").value_or(0);
        for (int leaps = 1; leaps <= 8; ++leaps) {
            QVERIFY(m_mouse->moveBy(300));
            QVERIFY(board.watches("moved", start + 300 * leaps));
        }
        QVERIFY(m_mouse->moveBy(100, 100));
        QVERIFY(board.watches("moved", start + 12'400));
        QVERIFY(m_mouse->moveBy(-100, 100));
        QVERIFY(board.watches("moved", start + 2400));
        // The pointer is still the view's.
        QVERIFY(m_mouse->click());
        QVERIFY(board.watches("shots", 1));
        QCOMPARE(warnings.size(), 0);
    }

    void aCapturedPointerIsLetGoAndThenDoesNothing()
    {
        ShownBoard board;
        QVERIFY(board.capturesAt({400, 400}, *m_mouse));
        const double start = board.engine.watched("moved").value_or(0);
        if (isOnWayland())
            QTest::keyClick(board.view->windowHandle(), Qt::Key_Escape);
        else
            QVERIFY(xdotool("key Escape"));
        QVERIFY(board.holdsPointer(false));
        QVERIFY(m_mouse->moveBy(10, 3) && ranTicks(board.engine, 8));
        QVERIFY(board.holdsPointer(false));
        QVERIFY(m_mouse->click() && board.holdsPointer(true) && ranTicks(board.engine, 2));
        QVERIFY(m_mouse->moveBy(7));
        QVERIFY(board.watches("moved", start + 7));
        QCOMPARE(board.engine.watched("shots"), 0);

        board.engine.pause();
        QVERIFY(board.holdsPointer(false));
        board.engine.resume();
        QVERIFY(board.holdsPointer(true));
        QWidget other;
        QVERIFY(showActive(other) && board.holdsPointer(false));
    }

    void keysHaveTheirLabelsOnWaylandToo()
    {
        const ShownBoard board;
        QVERIFY(board.watches("label", isOnWayland() ? 'Z' : 'W'));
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
