#include "bench.h"
#include "files.h"
#include "latencybar.h"
#include "playerwindow.h"
#include "probegame.h"
#include "scrubber.h"
#include "timer.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace tickwork;
using namespace testing;

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsAsTheBookDoes()
    {
        const Bench bench(games::dummy());
        QVERIFY(bench.isReady);
        QVERIFY(bench.window.windowTitle().startsWith("Dummy"));
        QCOMPARE(bench.window.view().size(), QSize(600, 480));
        QVERIFY(bench.window.view().hasFocus());
        QCOMPARE(bench.window.frameGeometry().size(), bench.window.frameGeometry().size().boundedTo({1366, 768}));
        for (const char* folded : {"view", "prediction"})
            QVERIFY(!bench.find<QWidget>(folded).isVisible());
        QCOMPARE(bench.find<QComboBox>("game").itemText(0), "Cubes");
        const QLabel& note = bench.find<QLabel>("vsync-note");
        // Wine's driver accepts vsync, and then does not wait.
        const QString reason = QGuiApplication::platformName() == "windows" ? "This display does not make frames wait."
                                                                            : "This graphics driver has no vsync.";
        QVERIFY(eventually([&] { return note.text().startsWith(reason + " The FPS cap"); }));
    }

    void aLanguageIsChosenForTheNextStart()
    {
        const QTemporaryDir folder;
        Bench bench(games::dummy(), folder.filePath("saved.ini"));
        QVERIFY(bench.find<QAction>("language-system").isChecked());
        bench.trigger("language-ja");
        QCOMPARE(bench.saved.text("language"), "ja");
        VERIFY_CONTAINS(bench.window.messages().text(), "日本語");
    }

    void thePanelChangesTheMeasuredRatesAndAddsNoSwaps()
    {
        Bench bench(games::dummy());
        bench.type("ups", "45");
        bench.type("fps", "20,0");
        QVERIFY(eventually(
            [&] { return std::abs(bench.shown("UPS") - 45) < 0.45 && std::abs(bench.shown("FPS") - 20) < 0.4; }));
        const RunSummary& summary = bench.run.control().meter().recorder().summary();
        const std::int64_t extraSwaps = summary.swaps - summary.frames.count;
        QVERIFY(paintedFrames(bench.engine, 20));
        QCOMPARE(summary.swaps - summary.frames.count, extraSwaps);

        bench.type("ups", "144");
        QVERIFY(bench.engine.settings().ups == Rate(144));
        bench.type("ups", "<b>fast");
        VERIFY_CONTAINS(bench.window.messages().text(), "UPS: \"<b>fast\" is not a rate from 1 to 10000");
        QCOMPARE(bench.find<QComboBox>("ups").currentText(), "144");
        bench.find<QAbstractButton>("reset-settings").click();
        QVERIFY(bench.engine.settings() == LoopSettings{});
        QVERIFY(bench.window.messages().isHidden());
    }

    void theViewIsSwitchedWithoutLosingTheRun()
    {
        const QTemporaryDir folder;
        Bench bench(InputCounter::info(), folder.filePath("saved.ini"));
        const auto recording = bench.run.control().recordings().recording();
        for (int presses = 1; presses <= 2; ++presses) {
            const ViewKind before = bench.window.view().kind();
            QTest::keyClick(&bench.find<QComboBox>("view"), before == ViewKind::Widget ? Qt::Key_Down : Qt::Key_Up);
            QVERIFY(bench.window.view().kind() != before && bench.saved.view() != before);
            // One of these beside a direct view would make Qt compose the whole window for every change in a dock.
            QVERIFY(before == ViewKind::Direct || bench.window.findChildren<QOpenGLWidget*>().isEmpty());
            QVERIFY(paintedFrames(bench.engine, 10));
            QCOMPARE(bench.window.view().grabFramebuffer().size(), QSize(600, 480));

            // A real click gives the view the keyboard, and reaches the game in the right place.
            bench.find<QComboBox>("ups").setFocus();
            const QPoint place = bench.window.view().mapToGlobal(QPoint(300 + 60 * presses, 240));
            QVERIFY(xdotool(QString("mousemove %1 %2 click 1 key Up mousemove 0 0").arg(place.x()).arg(place.y())));
            QVERIFY(eventually([&] { return bench.engine.watched("presses") == presses; }));
            QVERIFY(near(bench.engine.watched("x").value_or(0), 0.25 * presses, 0.01));
        }
        QCOMPARE(bench.run.control().recordings().recording(), recording);
    }

    void inputIsStampedWhenItHappenedAndItsLatencyIsShown()
    {
        Bench bench(games::dummy());
        bench.showDock("latency");
        QVERIFY(paintedFrames(bench.engine, 10));
        // The key is pressed while the GUI thread does nothing else.
        QVERIFY(execute("xdotool", {"key", "Up", "sleep", "0.3"}));
        const WallTime unblocked = Timer::now();
        const std::vector<InputRecord>& inputs = bench.run.control().meter().trace().inputs;
        QVERIFY(eventually([&] { return !inputs.empty(); }));
        QVERIFY(inputs.front().received < unblocked - 250ms);

        const LatencyBar& bar = bench.find<LatencyBar>({});
        QVERIFY(eventually([&] { return bar.accessibleDescription().contains("Waiting for the screen"); }));
        bench.trigger("prediction");
        QVERIFY(eventually([&] { return bar.accessibleDescription().startsWith("Press a key"); }));
        bench.type("tick-cost", "15");
        QVERIFY(eventually([&] { return bench.find<QLabel>("prediction-note").text().contains("over a third"); }));
    }

    void theSettingsSayWhenTicksAreInStep()
    {
        Bench bench(games::dummy());
        const auto says = [&](const char* text) {
            return eventually([&] { return bench.find<QLabel>("align-note").text().contains(text); });
        };
        bench.engine.setSettings({.ups = Rate(15), .fpsCap = Rate(30), .vsync = false});
        QVERIFY(says("are in step"));
        bench.type("ups", "20");
        QVERIFY(says("not in step"));
    }

    void aMinimisedWindowRests()
    {
        Bench bench(games::dummy());
        QVERIFY(paintedFrames(bench.engine, 3));
        bench.window.showMinimized();
        QVERIFY(eventually([&] { return bench.engine.stats().fps == 0; }));
        bench.window.showNormal();
        QVERIFY(paintedFrames(bench.engine, 10));
    }

    void realKeysDoNotStickOrRepeat()
    {
        Bench bench(InputCounter::info());
        const auto watched = [&](const char* name, double value) {
            return eventually([&] { return bench.engine.watched(name) == value; });
        };
        struct RepeatCounter : QObject {
            bool eventFilter(QObject*, QEvent* event) override
            {
                presses += event->type() == QEvent::KeyPress ? 1 : 0;
                return false;
            }
            int presses = 0;
        } repeats;
        bench.window.view().installEventFilter(&repeats);

        QVERIFY(xdotool("keydown Up"));
        QVERIFY(eventually([&] { return repeats.presses > 30; }));
        QVERIFY(xdotool("keyup Up"));
        QVERIFY(watched("releases", 1) && watched("presses", 1));

        QVERIFY(xdotool("keydown Up"));
        QVERIFY(watched("held", 1));
        bench.find<QComboBox>("ups").setFocus();
        QVERIFY(watched("releases", 2));
        QVERIFY(xdotool("keyup Up key Up Escape F8"));
        QVERIFY(eventually([&] { return !bench.engine.settings().vsync; }));
        QVERIFY(ranTicks(bench.engine, 2) && watched("presses", 2) && bench.window.isVisible());
    }

    void escapeClosesOnlyAWindowThatWasOpenedWithoutDocks()
    {
        Bench bench(games::dummy());
        QVERIFY(xdotool("key F11"));
        QVERIFY(eventually([&] { return bench.window.view().width() > 1500; }));
        QVERIFY(xdotool("key Escape"));
        QVERIFY(eventually([&] { return bench.window.view().width() < 1000; }));
        QVERIFY(bench.find<QDockWidget>("settings-dock").isVisible());
        QVERIFY(xdotool("key Escape F4 Escape F8"));
        QVERIFY(eventually([&] { return !bench.engine.settings().vsync; }) && bench.window.isVisible());

        RunController run(games::all(), bench.saved, {.game = games::dummy()});
        WorkbenchWindow alone(run, bench.saved, {.viewAlone = true});
        QVERIFY(showActive(alone) && xdotool("key Escape"));
        QVERIFY(eventually([&] { return !alone.isVisible(); }));
    }

    void aPlayerIsToldOfAHangForAsLongAsItLasts()
    {
        const auto hangs = std::make_shared<std::atomic<bool>>(true);
        SavedSettings saved({});
        RunController run({}, saved, {.game = scripted({.update = [hangs](const Tick&) { hangs->wait(true); }})});
        PlayerWindow window(run, ViewKind::Widget, std::nullopt);
        const MessageBar& messages = *window.findChild<MessageBar*>();
        window.show();
        run.open({});
        QVERIFY(eventually([&] { return messages.isVisible() && messages.offersRestart(); }));
        VERIFY_CONTAINS(messages.text(), "has not returned from update()");
        *hangs = false;
        hangs->notify_all();
        QVERIFY(eventually([&] { return !messages.isVisible(); }));
    }

    void aFailedGameIsShownAndCanRestart()
    {
        const auto starts = std::make_shared<int>();
        Bench bench(scripted({.init = [=](auto&) { ++*starts; },
                              .update =
                                  [=](auto&) {
                                      if (*starts == 1)
                                          throw std::runtime_error("<i>broken");
                                  }}));
        QVERIFY(eventually([&] { return bench.window.messages().text().contains("<i>broken"); }));
        bench.trigger("restart");
        QVERIFY(ranTicks(bench.engine, 3));
        QVERIFY(bench.window.messages().isHidden());
    }

    void aDroppedModelOpensAndABadOneChangesNothing()
    {
        const QTemporaryDir folder;
        Bench bench(games::dummy());
        const auto drop = [&](const QString& name, const QByteArray& contents) {
            Files::save(folder.filePath(name), contents);
            bench.drop(folder.filePath(name));
        };
        QVERIFY(ranTicks(bench.engine, 3));
        const auto recording = bench.run.control().recordings().recording();
        drop("junk.obj", "nothing of the kind");
        QVERIFY(eventually([&] { return bench.window.messages().text().contains("junk.obj"); }));
        QCOMPARE(bench.run.control().recordings().recording(), recording);
        QVERIFY(bench.window.view().grabFramebuffer().height() < 480);
        bench.window.messages().dismiss();
        QCOMPARE(bench.window.view().grabFramebuffer().size(), QSize(600, 480));
        drop("one.OBJ", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        QVERIFY(eventually([&] { return bench.engine.watched("triangles") == 1; }));
        drop("bad.glb", "nothing of the kind");
        QVERIFY(eventually([&] { return bench.window.messages().text().contains("bad.glb"); }));
        QVERIFY(ranTicks(bench.engine, 3));
        QCOMPARE(bench.engine.watched("triangles"), 1);
        bench.engine.seek(1);
        QVERIFY(eventually([&] { return bench.engine.isReplaying(); }));
        drop("two.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 3 2 1\n");
        QVERIFY(eventually([&] { return bench.engine.watched("triangles") == 2; }));
    }

    void theScrubberRewindsALiveRunAndADroppedReplay()
    {
        const QTemporaryDir folder;
        Bench bench(games::breakout());
        Scrubber& scrubber = bench.find<Scrubber>({});
        const auto says = [&](const QString& start) {
            return eventually([&] { return scrubber.accessibleDescription().startsWith(start); });
        };
        QVERIFY(ranTicks(bench.engine, 20) && says("Live"));
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {1, 5});
        QVERIFY(says("Replay: 0 of"));
        QVERIFY(!bench.find<QComboBox>("ups").isEnabled());
        for (int i = 0; i < 5; ++i)
            bench.trigger("step");
        QVERIFY(says("Replay: 5 of"));
        bench.trigger("step-back");
        QVERIFY(says("Replay: 4 of"));
        bench.trigger("check-determinism");
        QVERIFY(eventually([&] { return bench.window.messages().text().startsWith("The run reproduces"); }));

        QVERIFY(bench.engine.saveReplay(folder.filePath("saved")));
        bench.trigger("game-dummy");
        bench.drop(folder.filePath("saved"));
        QVERIFY(eventually(
            [&] { return bench.engine.game().id == "breakout" && bench.engine.state() == GameEngine::State::Paused; }));
        QVERIFY(says("Replay"));
        VERIFY_CONTAINS(bench.window.windowTitle(), "Breakout: saved");
        QCOMPARE(bench.run.recentFiles().paths(), {folder.filePath("saved")});
        bench.trigger("take-over");
        QVERIFY(says("Live"));
        QVERIFY(!bench.window.windowTitle().contains("saved"));
    }

    void aDockBehindAnotherIsBroughtForwardAndThenClosed()
    {
        const Bench bench(games::dummy());
        const QDockWidget& watched = bench.find<QDockWidget>("watched-dock");
        const auto isInFront = [&](bool wanted) {
            return eventually([&] {
                return watched.visibleRegion().isEmpty() != wanted &&
                       bench.find<QAction>("show-watched-dock").isChecked() == wanted;
            });
        };
        bench.trigger("show-watched-dock");
        QVERIFY(isInFront(true));
        bench.trigger("show-load-dock");
        QVERIFY(isInFront(false));
        for (const bool wanted : {true, false, true}) {
            bench.trigger("show-watched-dock");
            QVERIFY(isInFront(wanted));
            QCOMPARE(watched.isHidden(), !wanted);
        }
    }

    void tabStopsOnlyWhereItCanBeSeen()
    {
        const Bench bench(games::cubes());
        for (const char* dock : {"statistics", "load", "timeline"}) {
            bench.showDock(dock);
            QVERIFY(paintedFrames(bench.engine, 2));
            int stops = 0;
            do {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
            } while (++stops < 100 && !bench.window.view().hasFocus());
            QVERIFY(stops > 15 && stops < 100);
        }
    }

    void theListOfKeysComesFromTheActions()
    {
        const Bench bench(games::dummy());
        bench.trigger("keys");
        QCOMPARE(bench.find<QTreeWidget>({}).findItems("F8", Qt::MatchExactly).at(0)->text(1), "Vsync");
    }

    void settingsAndLayoutPersist()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("saved.ini");
        {
            Bench bench(games::cubes(), file);
            bench.type("ups", "60000/1001");
            Bench::type(bench.find<QLineEdit>("parameter-count"), "12");
            bench.trigger("vsync");
            bench.find<QDockWidget>("statistics-dock").hide();
            bench.find<QDockWidget>("frame-times-dock").setFloating(true);
            bench.window.close();
        }
        const Bench bench(games::cubes(), file);
        QVERIFY(bench.engine.settings() == (LoopSettings{.ups = Rate(60000, 1001), .vsync = false}));
        QCOMPARE(bench.engine.parameter("count"), 12);
        QVERIFY(bench.find<QDockWidget>("statistics-dock").isHidden());
        const QDockWidget& floating = bench.find<QDockWidget>("frame-times-dock");
        QVERIFY(eventually([&] { return floating.isVisible() && floating.isFloating(); }));
        bench.trigger("reset-layout");
        QVERIFY(bench.find<QDockWidget>("statistics-dock").isVisible());
    }

    void aBadSavedValueFallsBackAlone()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("saved.ini"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("\xef\xbb\xbf[Loop]\r\n# a note\r\n#fps=3\r\nUPS=59,94\r\nfps=fast\r\nvsync=off\r\nsped=2\r\n");
        file.close();
        SavedSettings saved(file.fileName());
        const QSignalSpy warnings(&saved, &SavedSettings::warning);
        QVERIFY(saved.loopSettings() == (LoopSettings{.ups = Rate(5994, 100), .vsync = false}));
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0][0].toString(), "loop/fps");
        VERIFY_CONTAINS(warnings[1][0].toString(), "Loop/sped");
    }
};

GUI_TEST_CLASS("window", WindowTest)
#include "tst_window.moc"
