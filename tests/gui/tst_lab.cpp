#include "bench.h"
#include "capturewindow.h"
#include "files.h"
#include "labwindow.h"
#include "lanes.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slidersAndLessonsChangeTheComparisonAndTheGame()
    {
        Bench bench(games::dummy());
        bench.trigger("lab");
        const LabWindow& lab = bench.find<LabWindow>({});
        const auto book = [&]() -> const SimulatedRun& { return lab.runs().at(1); };
        QVERIFY(near(book().repeatedShare().value(), 0.5, 0.002));
        bench.find<QSlider>("lab-ups").setValue(0);
        QCOMPARE(book().ups, 5);
        QComboBox& lessons = bench.find<QComboBox>("lesson");
        QCOMPARE(lessons.count(), 13);
        for (int lesson = 12; lesson > 0; --lesson) {
            lessons.setCurrentIndex(lesson);
            QCOMPARE(book().spirals(), lessons.currentText().contains("spiral"));
            QCOMPARE(bench.find<Lanes>({}).accessibleDescription().contains("jumps 0.9"), lesson == 7);
        }
        QVERIFY(bench.find<QSlider>("lab-refresh").isEnabled() && !bench.find<QSlider>("lab-fps").isEnabled());
        bench.type("speed", "0.5");
        bench.find<QAbstractButton>("try-live").click();
        QVERIFY(bench.engine.settings() ==
                (LoopSettings{.ups = Rate(60), .fpsCap = Rate(144), .vsync = false, .speed = 0.5}));
    }

    void theJumpIsWhatSteppingItGives()
    {
        double height = 0;
        for (double speed = 5 - 12.5 / 24; speed > 0;) {
            height += speed / 24;
            speed -= 12.5 / 24;
        }
        QVERIFY(near(Lanes::jumpHeight(Rate(24).interval()), height, 0.003));
    }

    void aDroppedCaptureLeadsToItsHitch()
    {
        const QTemporaryDir folder;
        const QByteArray steady = QByteArray("<b>a.exe,10\ndwm.exe,16\ndwm.exe,16\n").repeated(300);
        Files::save(folder.filePath("run.csv"), "Application,MsBetweenPresents\n" + steady + "<b>a.exe,80\n" + steady);
        Bench bench(games::dummy());
        bench.drop(folder.filePath("run.csv"));
        CaptureWindow& window = bench.find<CaptureWindow>({});
        const Readout& figures = bench.find<Readout>("capture-figures");
        const SeriesChart& chart = *window.findChild<SeriesChart*>();
        QVERIFY(eventually([&] { return figures.row("Longest").value == "80.0 ms"; }));

        QListWidget& findings = *window.findChild<QListWidget*>();
        VERIFY_CONTAINS(findings.item(0)->text(), "One hitch: its longest frame is 80.0 ms, at 3.080 s");
        QTest::mouseClick(findings.viewport(), Qt::LeftButton, {}, findings.visualItemRect(findings.item(0)).center());
        QVERIFY(near(chart.content().x.range.low, 2.7, 0.2) && near(chart.content().x.range.high, 3.4, 0.2));
        for (int i = 0; i < 2; ++i)
            QTest::keyClick(window.findChild<SeriesChart*>(), Qt::Key_Plus);
        QVERIFY(near(chart.content().x.range.length(), 0.2, 0.02));
        QCOMPARE(figures.row("Stutters").value, "1");
        bench.find<QAbstractButton>("what-if").click();
        QCOMPARE(bench.find<LabWindow>({}).runs().at(0).recorder.summary().animationError.max(), 70ms);

        window.open(folder.filePath("run.csv"), CaptureWindow::Role::Overlay);
        QVERIFY(eventually([&] { return chart.content().layers.size() == 2; }));
        VERIFY_CONTAINS(findings.item(findings.count() - 1)->text(), "Second, <b>a.exe: One hitch");
        QTest::keyClick(window.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(figures.row("Longest").value, "16.0 ms");
        QCOMPARE(figures.row("Longest").otherValue, "80.0 ms");
        bench.find<QAbstractButton>("what-if").click();
        QVERIFY(near(bench.find<LabWindow>({}).runs().at(0).fps, 62.5, 0.01));
        window.open(folder.filePath("run.csv"), CaptureWindow::Role::Main);
        QVERIFY(eventually([&] { return chart.content().layers.size() == 1; }));
    }

    void aLiveRunGetsFindings()
    {
        Bench bench(games::dummy());
        QVERIFY(paintedFrames(bench.engine, 25));
        bench.find<QAbstractButton>("block-gui").click();
        QVERIFY(paintedFrames(bench.engine, 2));
        bench.trigger("analyse");
        QVERIFY(
            !bench.find<CaptureWindow>({}).findChild<QListWidget*>()->findItems("hitch", Qt::MatchContains).isEmpty());
    }
};

GUI_TEST_CLASS("lab", LabTest)
#include "tst_lab.moc"
