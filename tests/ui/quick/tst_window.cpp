#include "enginecontrol.h"
#include "guitest.h"
#include "hostgames.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWidget>
#include <QQuickWindow>
#include <QThread>

using namespace tickwork;
using namespace testing;

/// Keeps the game time of each swap: -1 for one that came with no new frame.
class QuickHost : public QQuickItem {
public:
    QuickHost(GameEngine& engine, QQuickWindow& window) : QQuickItem(window.contentItem()), adapter(engine, &window)
    {
        setFlag(ItemHasContents);
        connect(&adapter, &ViewAdapter::frameStarting, this, &QQuickItem::update);
        connect(
            &window, &QQuickWindow::frameSwapped, this,
            [this] { swaps.with([this](auto& times) { times.push_back(std::exchange(m_shown, -1)); }); },
            Qt::DirectConnection);
        window.resize(100, 100);
        window.show();
    }
    /// Whether each of the last swaps showed a new frame that was this much later than the one before.
    bool advancesBy(double seconds, double tolerance)
    {
        const std::vector<double> times = swaps.copy();
        const auto isOff = [&](double before, double after) { return std::abs(after - before - seconds) > tolerance; };
        return times.size() > 30 && std::adjacent_find(times.end() - 30, times.end(), isOff) == times.end();
    }

    ViewAdapter adapter;
    Guarded<std::vector<double>> swaps;
    std::atomic<bool> isOnRenderThread = false;

private:
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData* /*data*/) override
    {
        m_shown = TimeTeller::shownBy(adapter.beginFrame());
        isOnRenderThread = QThread::currentThread() != thread();
        return node;
    }

    double m_shown = -1;
};

static QObject* addQml(QQmlEngine& qml, QQuickWindow& window, const QByteArray& source)
{
    QQmlComponent component(&qml);
    component.setData("import QtQuick\n" + source, {});
    auto* item = qobject_cast<QQuickItem*>(component.create());
    if (!item)
        qFatal("%s", qPrintable(component.errorString()));
    item->setParent(&window);
    item->setParentItem(window.contentItem());
    return item;
}

/// CTest runs it under the virtual monitor at 60 Hz.
class QuickWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The monitor is loaded by now, and xdotool cannot load it.
    void initTestCase() { qunsetenv("LD_PRELOAD"); }

    void eachRefreshGetsOneFrameWhateverElseMoves_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("nothing") << QByteArray("Item {}");
        QTest::newRow("an animation") << QByteArray(
            "Rectangle { width: 9; height: 9; NumberAnimation on x { to: 90; duration: 900; loops: -1 } }");
        QTest::newRow("a timer") << QByteArray("Rectangle { width: 9; height: 9; Timer { interval: 50; repeat: true; "
                                               "running: true; onTriggered: parent.x = 9 - parent.x } }");
    }
    void eachRefreshGetsOneFrameWhateverElseMoves()
    {
        QFETCH(QByteArray, source);
        GameEngine engine(TimeTeller::info());
        engine.setSettings({.ups = Rate(25)});
        QQmlEngine qml;
        QQuickWindow window;
        auto* host = new QuickHost(engine, window);
        addQml(qml, window, source);
        engine.start();
        QVERIFY(eventually([&] { return engine.stats().vsyncEffective; }));
        QVERIFY(eventually([&] { return host->advancesBy(1.0 / 60, 0.003); }));
        QCOMPARE(host->isOnRenderThread.load(), qgetenv("QSG_RENDER_LOOP") == "threaded");
        QVERIFY(reachesFps(engine, 60));

        const auto lastShown = [&] {
            std::vector<double> times = host->swaps.copy();
            std::erase(times, -1);
            return times.back();
        };
        for (const int tick : {5, 10}) {
            engine.seek(tick);
            QVERIFY(eventually([&] { return std::abs(lastShown() - tick / 25.0) < 1e-6; }));
            QVERIFY(eventually([&, polls = std::make_shared<QSignalSpy>(&engine, &GameEngine::statsUpdated)] {
                return polls->size() > 1;
            }));
        }
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
    }

    void aQuickWidgetGetsAFrameForEachRefreshToo()
    {
        GameEngine engine(TimeTeller::info());
        QQuickWidget widget;
        QObject* box = addQml(*widget.engine(), *widget.quickWindow(), "Rectangle { width: 9; height: 9 }");
        ViewAdapter adapter(engine, &widget);
        connect(&adapter, &ViewAdapter::frameStarting, this,
                [&] { box->setProperty("x", TimeTeller::shownBy(adapter.beginFrame())); });
        const QSignalSpy renderings(widget.quickWindow(), &QQuickWindow::afterRendering);
        widget.resize(100, 100);
        widget.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 60));
        QVERIFY(reachesFps(engine, 60));
        QVERIFY(renderings.size() >= engine.stats().frames);
    }

    void withVsyncOffTheCapAppliesAndAPauseRests()
    {
        GameEngine engine(TimeTeller::info());
        engine.setSettings({.ups = Rate(10), .fpsCap = Rate(20), .vsync = false});
        QQuickWindow window;
        auto* host = new QuickHost(engine, window);
        engine.start();
        QVERIFY(reachesFps(engine, 20));
        QVERIFY(ranTicks(engine, 3));
        engine.seek(3);
        QVERIFY(eventually([&] { return std::abs(host->swaps.copy().back() - 0.3) < 1e-6; }));
        const QSignalSpy polls(&engine, &GameEngine::statsUpdated);
        QVERIFY(eventually([&] { return polls.size() == 2; }));
        const std::size_t atRest = host->swaps.copy().size();
        QVERIFY(eventually([&] { return polls.size() == 4; }));
        QCOMPARE(host->swaps.copy().size(), atRest);
    }

    void theEngineAndTheAdapterMayGoWhileTheWindowRenders()
    {
        for (const bool isEngineFirst : {true, false}) {
            auto engine = std::make_unique<GameEngine>(TimeTeller::info());
            QQmlEngine qml;
            QQuickWindow window;
            auto adapter = std::make_unique<ViewAdapter>(*engine, &window);
            connect(adapter.get(), &ViewAdapter::frameStarting, this, [&] { adapter->beginFrame(); });
            std::atomic<int> swaps = 0;
            connect(&window, &QQuickWindow::frameSwapped, [&] { ++swaps; });
            addQml(qml, window, "Rectangle { width: 9; height: 9; NumberAnimation on x { to: 90; loops: -1 } }");
            window.show();
            engine->start();
            QVERIFY(paintedFrames(*engine, 5));
            isEngineFirst ? engine.reset() : adapter.reset();
            QVERIFY(eventually([&, goal = swaps + 5] { return swaps >= goal; }));
            window.destroy();
        }
    }

    void qmlReadsAndSetsTheEngine()
    {
        GameEngine engine(TimeTeller::info());
        qmlRegisterSingletonInstance("Tickwork", 1, 0, "Game", &engine);
        QQmlEngine qml;
        QQuickWindow window;
        new QuickHost(engine, window);
        QObject* item = addQml(qml, window, R"(
            import Tickwork
            Item {
                property string seen: [Game.state === Game.Paused, Game.tick, Game.stats.ticks, Game.watched.held,
                                       Game.parameters.gain, Game.settings.ups, Game.settings.vsync, Game.keys].join()
                function steer() {
                    Game.startPaused()
                    Game.setParameter("gain", 0.5)
                    Game.setSetting("ups", 59.94)
                    Game.setSetting("vsync", false)
                    Game.setKeyNamed("Up", true)
                    Game.send("note", "text")
                    Game.step()
                }
            })");
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        QCOMPARE(item->property("seen"), "false,0,0,,0,30,true,");
        QVERIFY(QMetaObject::invokeMethod(item, "steer"));
        QVERIFY(eventually([&] { return item->property("seen") == "true,1,1,1,0.5,59.94,false,Up"; }));
        QVERIFY(warnings.isEmpty());
    }

    void keysThatATextFieldTakesDoNotReachTheGame()
    {
        GameEngine engine(TimeTeller::info());
        QQmlEngine qml;
        QQuickWindow window;
        new QuickHost(engine, window);
        QObject* field = addQml(qml, window, "TextInput { focus: true }");
        engine.start();
        QVERIFY(eventually([&] { return window.isActive(); }));
        QVERIFY(xdotool("keydown a"));
        QVERIFY(eventually([&] { return field->property("text").toString().startsWith('a'); }));
        QVERIFY(engine.property("keys").toStringList().isEmpty());
        QVERIFY(xdotool("keyup a"));
        field->setProperty("focus", false);
        QVERIFY(xdotool("key Up"));
        QVERIFY(eventually([&] { return engine.watched("presses") == 1; }));
    }
};

const bool registeredQuickWindowTest = registerTest("window", runTest<QuickWindowTest, QApplication>);
#include "tst_window.moc"
