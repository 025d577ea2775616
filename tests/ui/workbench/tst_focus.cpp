#include "bench.h"
#include "probegame.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTimer>

using namespace tickwork;
using namespace testing;

class FocusTest : public QObject {
    Q_OBJECT

    using State = GameEngine::State;

private Q_SLOTS:
    void theWheelChangesNoControlThatLacksTheFocus()
    {
        Bench bench(games::cubes());
        bench.find<QAbstractButton>("more-settings").click();
        QVERIFY(paintedFrames(bench.engine, 3));
        for (const char* name : {"ups", "speed", "game", "view"})
            QVERIFY(Bench::click(bench.find<QComboBox>(name), 5));
        QVERIFY(paintedFrames(bench.engine, 3) && bench.window.view().hasFocus());
        QVERIFY(bench.engine.settings() == LoopSettings{} && bench.window.view().kind() == ViewKind::Widget);
        QCOMPARE(bench.engine.game().id, "cubes");
    }

    void keysGoToTheGameAfterAClickOnASwitch()
    {
        Bench bench(InputCounter::info());
        int presses = 0;
        for (const char* name : {"interpolation", "vsync", "more-settings"}) {
            QVERIFY(Bench::click(bench.find<QWidget>(name)) && xdotool("key Up"));
            ++presses;
            QVERIFY(eventually([&] { return bench.engine.watched("presses") == presses; }));
        }
        QVERIFY(bench.engine.settings() == (LoopSettings{.vsync = false, .interpolation = false}));
    }

    void aTakeOverWaitsForAKeyAndGoesOnAtNormalSpeed()
    {
        Bench bench(InputCounter::info());
        bench.engine.setSettings({.speed = LoopSettings::maxSpeed});
        QVERIFY(ranTicks(bench.engine, 100));
        bench.engine.seek(7);
        QVERIFY(eventually([&] { return bench.find<QAction>("take-over").isEnabled(); }));
        bench.trigger("take-over");
        QVERIFY(eventually([&] { return !bench.engine.isReplaying(); }));
        QVERIFY(bench.engine.state() == State::Paused && bench.engine.settings().speed == 1);
        QCOMPARE(bench.engine.tick(), 7);
        VERIFY_CONTAINS(bench.window.view().presentation().prompt, "press any key");

        QVERIFY(xdotool("key Up"));
        QVERIFY(eventually([&] { return bench.engine.watched("presses") == 1; }));
        QVERIFY(bench.window.view().presentation().prompt.isEmpty());
    }

    void theGamePausesBehindADialogAndOnlyThen()
    {
        Bench bench(games::dummy());
        for (const State before : {State::Running, State::Paused}) {
            State behind = State::Stopped;
            QTimer::singleShot(0, [&] {
                behind = bench.engine.state();
                bench.find<QFileDialog>({}).reject();
            });
            bench.trigger("save-replay");
            QCOMPARE(behind, State::Paused);
            QCOMPARE(bench.engine.state(), before);
            bench.engine.pause();
        }
    }

    void shortcutsWorkWithNoLatinLayout()
    {
        const auto restore = qScopeGuard([] { QProcess::execute("setxkbmap", {"us"}); });
        // The test keyboard takes on its layout when it is first used.
        QVERIFY(xdotool("key Shift"));
        QCOMPARE(QProcess::execute("setxkbmap", {"ru"}), 0);
        const Bench bench(games::dummy());
        // By their codes: Ctrl, and the key that is L in the US.
        QVERIFY(xdotool("key 37+46"));
        QVERIFY(eventually([&] { return bench.window.findChild<QWidget*>("lesson") != nullptr; }));
    }

    void presetsKeepAnyNameAndBringTheirSettingsBack()
    {
        const QTemporaryDir folder;
        const QString name = "速い/50% \\ a=b";
        const LoopSettings own{.ups = Rate(60000, 1001), .fpsCap = std::nullopt, .speed = 0.5};
        SavedSettings(folder.filePath("saved.ini")).savePreset(name, own);

        Bench bench(games::dummy(), folder.filePath("saved.ini"));
        QMenu& menu = *bench.find<QWidget>("presets").findChild<QMenu*>();
        Q_EMIT menu.aboutToShow();
        for (QAction* action : menu.actions()) {
            if (action->text() == name)
                action->trigger();
        }
        QVERIFY(bench.engine.settings() == own && bench.saved.loopSettings() == own);
        bench.saved.forgetPreset(name);
        QVERIFY(bench.saved.presets().isEmpty());
        menu.actions().front()->trigger();
        QVERIFY(bench.engine.settings() == LoopSettings{.interpolation = false});
    }

    void aPresetCanHoldTheGameItsParametersAndTheSplit()
    {
        Bench bench(games::cubes());
        QMenu& menu = *bench.find<QWidget>("presets").findChild<QMenu*>();
        const auto choose = [&](const QString& start) {
            Q_EMIT menu.aboutToShow();
            for (QAction* action : menu.actions()) {
                if (action->text().startsWith(start))
                    action->trigger();
            }
        };
        bench.engine.setParameter("count", 7);
        bench.type("ups", "5");
        bench.trigger("split-interpolation");
        QTimer::singleShot(0, [&] {
            bench.find<QInputDialog>({}).setTextValue("Lecture");
            bench.find<QInputDialog>({}).accept();
        });
        choose("Save them with");
        bench.trigger("split-interpolation");
        bench.trigger("game-dummy");
        bench.type("ups", "60");
        bench.saved.savePreset("Foreign", {}, {"game=chess"});
        choose("Foreign");
        VERIFY_CONTAINS(bench.window.messages().text(), "no game \"chess\"");
        QVERIFY(bench.engine.settings().ups == Rate(60));
        choose("Lecture");
        QVERIFY(bench.engine.game().id == "cubes" && bench.engine.parameter("count") == 7);
        QVERIFY(bench.engine.settings().ups == Rate(5) && bench.window.presenter().split() == Split::Interpolation);
    }
};

GUI_TEST_CLASS("focus", FocusTest)
#include "tst_focus.moc"
