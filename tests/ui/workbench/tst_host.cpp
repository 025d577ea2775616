#include "bench.h"
#include "probegame.h"
#include "scrubber.h"

#include <tickwork/instruments.h>
#include <tickwork/viewadapter.h>

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

using namespace tickwork;
using namespace testing;

namespace {

/// Publishes the keys, text, clicks and messages that it has had.
struct Scribe : IGameLogic {
    void receive(const Message& message) override { log << QString::fromStdString(std::string(message.name)); }
    void input(const Input& input) override
    {
        for (const auto& [key, name] :
             {std::pair(Key::Escape, "escape"), {Key::Tab, "tab"}, {Key::F5, "f5"}, {Key::Slash, "slash"}}) {
            if (input.pressed(key) > 0)
                log << name;
        }
        for (const Click& click : input.clicks())
            log << QString::number(std::lround(click.ray.meet().value_or(glm::vec3(9)).x));
        typed += input.text();
        aspect = input.aspect();
    }
    void update(const Tick& /*tick*/) override {}
    void render(Scene& scene) const override
    {
        scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic};
        scene.watch("aspect", aspect);
        scene.publish(log.join(' ') + '|' + QString::fromStdString(typed));
    }
    static GameInfo info()
    {
        return describeGame<Scribe>({.id = "scribe",
                                     .parameters = {{.name = "ring", .kind = Parameter::Kind::Action}},
                                     .claimedKeys = {Key::Escape, Key::Tab, Key::F5},
                                     .takesText = true});
    }

    QStringList log;
    std::string typed;
    float aspect = 0;
};

bool writes(const GameEngine& engine, const QString& text)
{
    const auto written = [&] { return engine.published<QString>() ? *engine.published<QString>() : QString(); };
    if (!eventually([&] { return written() == text; }))
        qWarning() << written();
    return written() == text;
}

} // namespace

/// What hosts and games get from the window.
class HostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSettingsSayWhatCannotActOnAViewOfTheHostsOwn()
    {
        GameEngine engine(scripted({}));
        SettingsWidget settings(engine);
        settings.show();
        engine.start();
        const auto noteIs = [&](const QString& text) {
            return eventually([&] { return settings.findChild<QLabel*>("vsync-note")->text() == text; });
        };
        QVERIFY(noteIs("The game has no view, so there are no frames to pace."));
        {
            QWidget view;
            const ViewAdapter adapter(engine, &view);
            view.show();
            QVERIFY(noteIs("This view does not wait for the display. Frames come at the screen's rate."));
            QVERIFY(settings.findChild<QWidget*>("frame-start")->isHidden());
            QVERIFY(settings.findChild<QWidget*>("multisampling")->isHidden());
            engine.setSettings({.vsync = false});
            QVERIFY(noteIs("Frames do not wait for the display. The FPS cap sets the pace."));
        }
        QVERIFY(eventually([&] { return !settings.findChild<QWidget*>("frame-start")->isHidden(); }));
    }

    void claimedKeysTextAndButtonsReachTheGame()
    {
        Bench bench(Scribe::info());
        QVERIFY(bench.isReady && xdotool("key Escape Tab F5 slash shift+a"));
        QVERIFY(writes(bench.engine, "escape tab f5 slash|/A"));
        QVERIFY(bench.window.isVisible() && bench.window.view().hasFocus());
        QCOMPARE(bench.engine.state(), GameEngine::State::Running);

        QInputMethodEvent composed;
        composed.setCommitString("\u732b");
        QApplication::sendEvent(&bench.window.view(), &composed);
        bench.find<QPushButton>("parameter-ring").click();
        QVERIFY(writes(bench.engine, "escape tab f5 slash ring|/A\u732b"));
    }

    void aboutCopiesWhatAReportOfAFaultNeeds()
    {
        Bench bench(games::dummy());
        QVERIFY(paintedFrames(bench.engine, 3));
        bench.trigger("about");
        bench.find<QPushButton>("copy-details").click();
        const QString copied = QGuiApplication::clipboard()->text();
        const QString control = QGuiApplication::platformName() == "windows" ? "control: live" : "control: unavailable";
        for (const QString& part : QStringList{"System: ", qVersion(), "Mesa", "1920x1200", "60 Hz", control})
            VERIFY_CONTAINS(copied, part);
        QCOMPARE(copied.count('\n'), 6);
    }

    void eachClickKeepsItsOwnPlace()
    {
        Bench bench(Scribe::info());
        const QWidget& view = bench.window.view();
        QVERIFY(bench.isReady && paintedFrames(bench.engine, 3));
        QVERIFY(eventually([&] {
            return std::abs(bench.engine.watched("aspect").value_or(0) - 1.0 * view.width() / view.height()) < 1e-3;
        }));
        // Slowly enough for one tick to get both clicks.
        bench.engine.setSettings({.ups = Rate(1)});
        const auto moveTo = [&](int x) {
            const QPoint place =
                view.mapToGlobal(view.rect().center() + QPoint(x * std::min(view.width(), view.height()) / 10, 0));
            return QString("mousemove %1 %2 ").arg(place.x()).arg(place.y());
        };
        QVERIFY(xdotool(moveTo(-3) + "click 1 " + moveTo(2) + "click 1 " + moveTo(4) + "sleep 0.2"));
        QVERIFY(writes(bench.engine, "-3 2|"));
    }

    void ofAPausesInputOnlyWhatIsStillHeldReachesTheGame()
    {
        Bench bench(InputCounter::info());
        QVERIFY(bench.isReady && paintedFrames(bench.engine, 3));
        bench.engine.pause();
        const QPoint middle = bench.window.view().mapToGlobal(QPoint(300, 240));
        QVERIFY(xdotool(
            QString("mousemove %1 %2 click 1 click 4 key Up key Up mousemove_relative 120 0 keydown Up sleep 0.2")
                .arg(middle.x())
                .arg(middle.y())));
        bench.engine.step();
        QVERIFY(settles(bench.engine) && xdotool("keyup Up mousemove 0 0"));
        for (const auto& [name, value] :
             {std::pair("presses", 1.0), {"releases", 0}, {"held", 1}, {"wheel", 0}, {"moved x", 0}, {"x", 0.5}})
            QCOMPARE(bench.engine.watched(name), value);
    }

    void theKeysOfATakeOverDoNotReachTheGameButTheNextOneDoesAtOnce()
    {
        struct Seen {
            std::atomic<int> modifiers = 0;
            std::atomic<bool> isRightPressed = false;
            std::atomic<std::int64_t> tickOfRight = 0;
        };
        const auto seen = std::make_shared<Seen>();
        Bench bench(scripted({.input =
                                  [seen](const Input& input) {
                                      seen->modifiers += input.pressed(Key::Shift) + input.pressed(Key::Control);
                                      seen->isRightPressed = input.pressed(Key::Right) > 0;
                                  },
                              .update =
                                  [seen](const Tick& tick) {
                                      if (seen->isRightPressed)
                                          seen->tickOfRight = tick.number;
                                  }}));
        QVERIFY(bench.isReady && ranTicks(bench.engine, 10) && xdotool("key F5 sleep 0.2 key shift+F6 shift+F6"));
        QVERIFY(eventually([&] { return bench.find<QAction>("take-over").isEnabled(); }) && xdotool("key ctrl+t"));
        QVERIFY(eventually([&] { return !bench.engine.isReplaying(); }));
        const std::int64_t takenOverAt = bench.engine.tick();
        QVERIFY(xdotool("key Right") && eventually([&] { return seen->tickOfRight > 0; }));
        QCOMPARE(seen->tickOfRight.load(), takenOverAt + 1);
        QCOMPARE(seen->modifiers.load(), 0);
    }

    void instrumentsWorkInAnyWindowAndOutliveTheirEngine()
    {
        auto engine = std::make_unique<GameEngine>(Scribe::info());
        QWidget window;
        auto* column = new QVBoxLayout(&window);
        for (QWidget* panel : QWidgetList{new ScrubberWidget(*engine), new StatisticsWidget(*engine),
                                          new FrameTimesWidget(*engine), new TimelineWidget(*engine)})
            column->addWidget(panel);
        SettingsWidget settings(*engine);
        const QSignalSpy warnings(engine.get(), &GameEngine::warning);
        QVERIFY(showActive(window));
        engine->start();
        QVERIFY(eventually([&] { return window.findChild<Readout*>("statistics")->row("UPS").value.toDouble() > 20; }));
        Bench::type(*settings.findChild<QComboBox*>("ups")->lineEdit(), "many");
        Bench::type(*settings.findChild<QComboBox*>("ups")->lineEdit(), "50");
        QVERIFY(engine->settings().ups == Rate(50) && eventually([&] { return !warnings.isEmpty(); }));
        QTest::keyClick(window.findChild<Scrubber*>(), Qt::Key_Home);
        QVERIFY(settles(*engine) && engine->tick() == 0);

        engine.reset();
        QVERIFY(!window.findChild<Scrubber*>() && !window.grab().isNull());
    }

    void aHostHearsOfFramesThatArePaintedInAPause()
    {
        GameEngine engine(Scribe::info());
        GameView view(&engine);
        QString label;
        connect(&view, &GameView::frameStarting, this,
                [&] { label = engine.published<QString>() ? *engine.published<QString>() : ""; });
        view.show();
        engine.startPaused();
        QVERIFY(eventually([&] { return label == "|"; }));
        engine.send("a");
        QVERIFY(eventually([&] { return label == "a|"; }));
    }
};

GUI_TEST_CLASS("host", HostTest)
#include "tst_host.moc"
