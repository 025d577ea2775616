#include "bench.h"
#include "probegame.h"
#include "replayfile.h"

#include <QAccessible>
#include <QLabel>
#include <QListWidget>
#include <QScreen>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <thread>

using namespace tickwork;
using namespace testing;

class FaultsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aHungGameLeavesTheWindowUsable()
    {
        const auto release = std::make_shared<std::atomic<bool>>();
        const GameInfo game = scripted({.update = [release](const Tick& tick) {
            if (tick.number == 4)
                release->wait(false);
        }});
        {
            Bench bench(game);
            QVERIFY(
                eventually([&] { return bench.window.messages().text().contains("has not returned from update()"); }));
            QVERIFY(paintedFrames(bench.engine, 3));
            QVERIFY(bench.engine.saveReplay(m_folder.filePath("hung")));
            QCOMPARE(ReplayFile::open(m_folder.filePath("hung"), {game}).recording->length(), 4);
            QVERIFY(bench.window.close());
        }
        *release = true;
        release->notify_all();
        QVERIFY(eventually([] { return !WorkerThread::anyLeftBehind(); }));
    }

    void wildValuesAndNamesAreShownAsText()
    {
        const std::string name = "=<b>日本語</b>\x01";
        GameInfo game = scripted({.render =
                                      [name](Scene& scene) {
                                          scene.clearColor.r = scene.camera.fieldOfView = NAN;
                                          scene.batch(Mesh::cube()) = {{.id = 1, .scale = glm::vec3(1e38F)},
                                                                       {.id = 1, .color = {NAN, 2, -1, NAN}}};
                                          scene.addText(name, {.size = NAN, .color = {NAN, 9, 9, 9}});
                                          scene.watch(name, 1e308);
                                          scene.watch("nan", NAN);
                                      }},
                                 {{.name = name, .help = name}});
        game.title = name;
        Bench bench(game);
        bench.showDock("watched");
        const QListWidget& list = bench.find<QListWidget>({});
        QVERIFY(eventually([&] { return list.count() == 2; }) && paintedFrames(bench.engine, 30));
        QCOMPARE(list.item(0)->text(), "=<b>日本語</b>\\x01 = 1e+308");
        VERIFY_CONTAINS(bench.window.messages().text(), "huge or not a number");
        for (const QLabel* label : bench.window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>日") || label->textFormat() == Qt::PlainText);
        for (const QWidget* widget : bench.window.findChildren<QWidget*>())
            QVERIFY(!widget->toolTip().contains("<b>"));
    }

    void aBlockedGuiThreadCostsNoTickAndTheNextFrameIsCurrent()
    {
        const auto ticks = std::make_shared<std::atomic<std::int64_t>>();
        Bench bench(scripted({.update = [ticks](const Tick& tick) { *ticks = tick.number; }}));
        bench.engine.setSettings({.ups = Rate(1000), .maxLag = std::nullopt});
        QVERIFY(paintedFrames(bench.engine, 10));
        const std::int64_t before = *ticks;
        while (*ticks < before + 1000)
            std::this_thread::sleep_for(1ms);
        QVERIFY(paintedFrames(bench.engine, 3));
        const Trace& trace = bench.run.control().meter().trace();
        QCOMPARE(std::ssize(trace.ticks), trace.ticks.back().tick);
        QVERIFY(std::none_of(trace.details.begin(), trace.details.end(), [&](const FrameDetail& frame) {
            return frame.toTick > before + 100 && frame.toTick < before + 700;
        }));
        QVERIFY(trace.details.back().toTick >= before + 700);
    }

    void twoRunningCopiesKeepEachOthersSettings()
    {
        const QString file = m_folder.filePath("shared.ini");
        SavedSettings mine(file);
        mine.saveSetting(SettingTable::named("ups"), {.ups = Rate(77)});
        mine.flush();
        // Another process, since QSettings objects within one share their state.
        QCOMPARE(QProcess::execute("sed", {"-i", "s/^ups=77/&\\nfps=33/", file}), 0);
        mine.saveSetting(SettingTable::named("vsync"), {.vsync = false});
        mine.flush();
        QVERIFY(QFile::copy(file, file + ".read"));
        QVERIFY(SavedSettings(file + ".read").loopSettings() ==
                (LoopSettings{.ups = Rate(77), .fpsCap = Rate(33), .vsync = false}));
    }

    void settingsThatCannotBeWrittenGiveOneWarning()
    {
        SavedSettings saved("/proc/version/tickwork.ini");
        const QSignalSpy warnings(&saved, &SavedSettings::warning);
        saved.saveText("layout", "a");
        saved.saveText("layout", "b");
        saved.flush();
        QCOMPARE(warnings.size(), 1);
    }

    void aLayoutFromAScreenThatIsGoneComesBackOnScreen()
    {
        const QString file = m_folder.filePath("far.ini");
        {
            SavedSettings saved(file);
            RunController run(games::all(), saved, {.game = games::dummy()});
            WorkbenchWindow window(run, saved, {});
            auto* dock = window.findChild<QDockWidget*>("statistics-dock");
            dock->setFloating(true);
            dock->move(9000, 5000);
            window.move(8000, 4000);
            window.dockLayout().save(saved);
        }
        const Bench bench(games::dummy(), file);
        for (const QWidget* widget :
             std::initializer_list<const QWidget*>{&bench.window, &bench.find<QDockWidget>("statistics-dock")})
            QVERIFY(bench.window.screen()->geometry().contains(widget->mapToGlobal(widget->rect().center())));
    }

    void settingsOfVersion1Open()
    {
        const QString file = m_folder.filePath("v1.ini");
        QVERIFY(QFile::copy(TESTS_FOLDER "/fixtures/v1/settings.ini", file));
        const Bench bench(games::cubes(), file);
        QVERIFY(bench.engine.settings() ==
                (LoopSettings{Rate(60000, 1001), std::nullopt, false, false, 0.5, std::nullopt, TickWait::Precise, 2}));
        QCOMPARE(bench.engine.parameter("count"), 42);
        QVERIFY(bench.find<QDockWidget>("timeline-dock").isVisible() &&
                bench.find<QDockWidget>("statistics-dock").isHidden());
    }

    void settingsWithStoredValuesAndPresetsOpen()
    {
        const QString file = m_folder.filePath("v2.ini");
        QVERIFY(QFile::copy(TESTS_FOLDER "/fixtures/v2/settings.ini", file));
        Bench bench(games::dummy(), file);
        QCOMPARE(bench.engine.stored().at("best"), 2);
        QVERIFY(SettingTable::readLine(bench.saved.presets()["Mine"]).ups == Rate(144));
        QCOMPARE(bench.window.view().kind(), ViewKind::Direct);
        QCOMPARE(bench.run.recentFiles().paths().size(), 1);
        QCOMPARE(bench.window.messages().text(), QString());
    }

    void everyControlHasAnAccessibleName()
    {
        Bench bench(games::modelViewer());
        QVERIFY(paintedFrames(bench.engine, 3));
        bench.trigger("analyse");
        bench.trigger("lab");
        for (QWidget* widget : bench.window.findChildren<QWidget*>()) {
            const bool isPart = widget->focusProxy() || widget->window()->windowType() == Qt::Popup ||
                                widget->inherits("QTabBar") || widget->objectName().startsWith("qt_") ||
                                widget->parent()->inherits("QTabBar");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
                const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!accessible->text(QAccessible::Name).isEmpty(), widget->metaObject()->className());
            }
        }
    }
};

GUI_TEST_CLASS("faults", FaultsTest)
#include "tst_faults.moc"
