#include "bench.h"
#include "replayfile.h"

#include <tickwork/video.h>

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenu>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTimer>

using namespace tickwork;
using namespace testing;

/// The window's ways back to a run.
class AgainTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aParameterOfAReplayCanBeChanged()
    {
        Bench bench(games::cubes());
        QVERIFY(bench.isReady && ranTicks(bench.engine, 12));
        bench.engine.seek(10);
        QVERIFY(settles(bench.engine));
        const std::int64_t length = bench.engine.length();
        Bench::type(bench.find<QLineEdit>("parameter-gravity"), "30");
        QVERIFY(eventually([&] { return bench.engine.parameter("gravity") == 30 && bench.engine.tick() == 10; }));
        QVERIFY(bench.reaches(GameEngine::State::Paused) && bench.engine.isReplaying());
        QCOMPARE(bench.engine.length(), length);
        QCOMPARE(bench.window.messages().text(), QString());
    }

    void theLastRunReopensFromTheMenu()
    {
        Bench bench(games::dummy());
        bench.run.control().recordings().keepIn(KeptRuns(m_folder.filePath("runs")), true);
        bench.engine.start();
        QVERIFY(ranTicks(bench.engine, 5));
        bench.trigger("game-breakout");
        auto& menu = bench.find<QMenu>("last-runs");
        Q_EMIT menu.aboutToShow();
        QCOMPARE(menu.actions().size(), 1);
        menu.actions().front()->trigger();
        QVERIFY(eventually([&] { return bench.engine.isReplaying() && bench.engine.game().id == "dummy"; }));
        QVERIFY(bench.engine.length() >= 5);
    }

    void aCrashOpensOneTickBefore()
    {
        QFile file(m_folder.filePath("crash.twreplay"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        const auto write = [&](std::string_view bytes) { file.write(bytes.data(), std::ssize(bytes)); };
        write(ReplayFormat::beginning(games::dummy(), {}));
        ReplayFormat::writeCrashEnding(0, 9, {}, {.hasCrashed = true}, write);
        file.close();
        Bench bench(games::dummy());
        bench.run.openFile(file.fileName());
        QVERIFY(eventually([&] { return bench.engine.isReplaying() && bench.engine.tick() == 8; }));
        QVERIFY(bench.reaches(GameEngine::State::Paused));
        QVERIFY(eventually([&] { return bench.window.messages().text().contains("The run crashed in tick 9"); }));
    }

    void aVideoIsExportedFromTheMenuAndByAHost()
    {
        Bench bench(games::breakout());
        QVERIFY(bench.isReady && ranTicks(bench.engine, 4));
        QTimer hand;
        hand.callOnTimeout([&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
                files->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath("frames"));
                dialog->accept();
            } else if (dialog) {
                dialog->findChild<QComboBox*>("video-format")->setCurrentIndex(2);
                dialog->findChild<QLineEdit*>("video-to")->setText("3");
                Q_EMIT dialog->findChild<QDialogButtonBox*>()->accepted();
            }
        });
        bench.trigger("split-interpolation");
        hand.start(50);
        bench.trigger("export-video");
        hand.stop();
        QVERIFY(eventually([&] { return bench.window.statusBar()->currentMessage().contains("Wrote 6 frames"); }));
        QVERIFY(bench.reaches(GameEngine::State::Running));
        // The grey line between the halves.
        QVERIFY(near(qGray(QImage(m_folder.filePath("frames/frame-000001.png")).pixel(300, 100)), 128, 2));

        QVERIFY(bench.engine.saveReplay(m_folder.filePath("run")));
        QCOMPARE(
            renderVideo(games::breakout(), m_folder.filePath("run"), m_folder.filePath("more"), {.to = 2}).result(), 4);
        VERIFY_CONTAINS(errorOf([&] { renderVideo(games::cubes(), m_folder.filePath("run"), "a.mp4").result(); }),
                        "breakout");
    }
};

GUI_TEST_CLASS("again", AgainTest)
#include "tst_again.moc"
