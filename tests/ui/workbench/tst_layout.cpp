#include "bench.h"
#include "layoutcheck.h"

#include <QScreen>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

class LayoutTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void docksAreUsableAfterTheWindowWasSqueezed()
    {
        Bench bench(games::dummy());
        const int width = bench.find<QDockWidget>("settings-dock").width();
        bench.window.resize(1, 1);
        QVERIFY(eventually([&] { return bench.window.view().width() < 300; }));
        bench.window.resize(1200, 700);
        QVERIFY(eventually([&] { return bench.window.view().width() > 500; }));
        QVERIFY(bench.find<QDockWidget>("settings-dock").width() >= width);
    }

    void quittingInFullScreenKeepsAMaximisedWindow()
    {
        const QString file = m_folder.filePath("maximised.ini");
        {
            Bench bench(games::dummy(), file);
            bench.window.showMaximized();
            QVERIFY(eventually([&] { return bench.window.width() > 1500; }));
            bench.trigger("full-screen");
            QVERIFY(eventually([&] { return bench.window.view().width() > 1800; }));
            bench.window.close();
        }
        const Bench bench(games::dummy(), file);
        QVERIFY(eventually([&] { return bench.window.isMaximized() && bench.window.width() > 1500; }));
        // On Windows the border of a maximised window lies beyond the screen, so it is left out.
        QVERIFY(bench.window.screen()->geometry().contains(bench.window.geometry()));
    }

    void aDamagedLayoutGivesTheDefaultOneAndAWarning()
    {
        SavedSettings saved({});
        QByteArray state = SavedSettings(TESTS_FOLDER "/fixtures/v1/settings.ini").blob("layout");
        QVERIFY(isSoundLayout(state));
        // The last byte of the first dock area's side.
        state[16] = 0x20;
        saved.saveText("layout", state.toBase64());
        const QSignalSpy warnings(&saved, &SavedSettings::warning);
        RunController run(games::all(), saved, {.game = games::dummy()});
        const WorkbenchWindow window(run, saved, {});
        QCOMPARE(warnings.size(), 1);
        QVERIFY(!window.findChild<QDockWidget*>("statistics-dock")->isHidden());
    }

    void noFlippedBitThatPassesTheCheckCrashesQt()
    {
        Bench bench(games::dummy());
        bench.showDock("timeline");
        bench.find<QDockWidget>("watched-dock").setFloating(true);
        const QByteArray sound = bench.window.saveState(1);
        QVERIFY(isSoundLayout(sound));
        bench.window.hide();
        int refused = 0;
        for (qsizetype bit = 0; bit < sound.size() * 8; ++bit) {
            QByteArray state = sound;
            state[bit / 8] = static_cast<char>(state[bit / 8] ^ (1 << bit % 8));
            if (isSoundLayout(state))
                bench.window.restoreState(state, 1);
            else
                ++refused;
            QVERIFY(!isSoundLayout(sound.left(bit / 8)));
        }
        QVERIFY(refused > 500 && bench.window.restoreState(sound, 1));
    }
};

GUI_TEST_CLASS("layout", LayoutTest)
#include "tst_layout.moc"
