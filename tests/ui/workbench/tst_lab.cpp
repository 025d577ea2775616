#include "askforfile.h"
#include "bench.h"
#include "files.h"
#include "labwindow.h"
#include "lanes.h"
#include "logreport.h"
#include "logwindow.h"
#include "rangechart.h"
#include "ratebars.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QListWidget>
#include <QSlider>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

class LabTest : public QObject {
    Q_OBJECT

    /// A row's cells, with | between them.
    static QString figuresOf(const LogWindow& window, const QString& label)
    {
        const QTableWidget& table = *window.findChild<QTableWidget*>();
        const QTableWidgetItem* first = table.findItems(label, Qt::MatchExactly).value(0);
        QStringList cells;
        for (int column = 1; first && column < table.columnCount(); ++column)
            cells << table.item(first->row(), column)->text();
        return cells.join('|');
    }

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
        QCOMPARE(lessons.count(), 8);
        for (int lesson = 7; lesson > 0; --lesson) {
            lessons.setCurrentIndex(lesson);
            QCOMPARE(book().spirals(), lessons.currentText().contains("spiral"));
            QCOMPARE(bench.find<Lanes>({}).accessibleDescription().contains("jumps 0.9"), lesson == 2);
        }
        for (int lesson = 7; lesson > 0; --lesson) {
            lessons.setCurrentIndex(lesson);
            const SeriesChart& chart = *lab.findChild<SeriesChart*>();
            QVERIFY(eventually([&] { return chart.content().visibleValues().value_or(Range{}).high > 1; }));
        }
        QVERIFY(bench.find<QSlider>("lab-refresh").isEnabled() && !bench.find<QSlider>("lab-fps").isEnabled());
        bench.type("speed", "0.5");
        bench.find<QAbstractButton>("try-live").click();
        QVERIFY(bench.engine.settings() ==
                (LoopSettings{.ups = Rate(60), .fpsCap = Rate(144), .vsync = false, .speed = 0.5}));
    }

    void whatTheLessonsSayOfTheirControlsIsTrue()
    {
        const auto run = [](const QString& id, LoopKind kind, const std::function<void(Scenario&)>& change = {}) {
            const std::vector<Lesson> lessons = Lessons::all();
            Scenario scenario = std::find_if(lessons.begin(), lessons.end(), [&](const Lesson& each) {
                                    return each.id == id;
                                })->scenario;
            if (change)
                change(scenario);
            return simulate(kind, scenario);
        };
        const auto latency = [&](const QString& id, LoopKind kind, const std::function<void(Scenario&)>& change = {}) {
            return toMs(run(id, kind, change).inputLatency().value());
        };
        using enum LoopKind;
        for (const char* id : {"late", "in-step", "prediction"})
            QVERIFY2(latency(id, Tickwork) < latency(id, Book) - 10, id);
        const auto startEarly = [](Scenario& scenario) { scenario.settings.frameStart = FrameStart::Early; };
        QVERIFY(near(latency("late", Tickwork, startEarly), latency("late", Book), 2));
        const auto addQueue = [](Scenario& scenario) { scenario.queue = 1; };
        QVERIFY(near(latency("late", Book, addQueue) - latency("late", Book), 16.7, 2));
        QVERIFY(near(latency("late", Tickwork, addQueue), latency("late", Tickwork), 2));
        QVERIFY(latency("in-step", Tickwork, [](Scenario& scenario) { scenario.settings.alignTicks = false; }) >
                latency("in-step", Tickwork) + 10);
        QVERIFY(latency("in-step", Tickwork, [](Scenario& scenario) { scenario.settings.ups = Rate(50); }) >
                latency("in-step", Tickwork) + 10);

        for (const auto& [isVariable, fps] : {std::pair(false, 72), {true, 125}}) {
            const auto slowFrames = [variable = isVariable](Scenario& scenario) {
                scenario.settings.vsync = true;
                scenario.settings.frameCost = {8ms, 8ms};
                scenario.variableRefresh = variable;
            };
            QVERIFY(near(run("sync", Book, slowFrames).fps, fps, 1));
        }
    }

    void anObjectThatIsBehindIsDrawnBehindAndOnItsTrack()
    {
        for (const Lesson& lesson : Lessons::all()) {
            std::vector<SimulatedRun> runs;
            runs.reserve(allLoops.size());
            for (const LoopKind kind : allLoops)
                runs.push_back(simulate(kind, lesson.scenario));
            for (WallTime now{1s}; now < WallTime{lesson.scenario.duration}; now += 70ms) {
                const Lanes::Lap lap = Lanes::lapAt(runs, now);
                QVERIFY(lap.placeOf(now.time_since_epoch()) <= 1);
                for (const SimulatedRun& run : runs)
                    QVERIFY(lap.placeOf(Lanes::shownAt(run, now).value()) >= 0);
            }
        }
    }

    void whatTheLanesShowAgreesWithEachLessonsText()
    {
        for (const Lesson& lesson : Lessons::all()) {
            for (const LoopKind kind : allLoops) {
                const SimulatedRun run = simulate(kind, lesson.scenario);
                const auto shown = [&](Nanos time) { return Lanes::shownAt(run, WallTime{time}).value(); };
                Nanos still{};
                Nanos longestStill{};
                const Nanos end = lesson.scenario.duration;
                for (Nanos time = 1s; time < end; time += 10ms) {
                    still = shown(time) == shown(time - 10ms) ? still + 10ms : 0ns;
                    longestStill = std::max(longestStill, still);
                }
                const double speed = ratio(shown(end) - shown(1s), end - 1s);
                if (lesson.id == "spiral" && kind == LoopKind::Book) {
                    QVERIFY(longestStill > 2s);
                    continue;
                }
                QVERIFY2(longestStill < 250ms, qPrintable(lesson.title));
                const bool slowsDown = lesson.id == "spiral" && kind != LoopKind::Variable;
                QVERIFY2(near(speed, slowsDown ? 2.0 / 3 : 1, 0.03), qPrintable(lesson.title));
                if (lesson.id == "sync")
                    QVERIFY(near(run.fps, kind == LoopKind::Book ? 135 : 144, 1));
            }
        }
    }

    void aChartSavesAtASlidesSizeAndStaysAsItWas()
    {
        const Bench bench(games::dummy());
        bench.trigger("lab");
        Lanes& lanes = bench.find<Lanes>({});
        const QSize size = lanes.size();
        const QImage slide = lanes.slide();
        QCOMPARE(slide.size(), QSize(1920, 1080));
        QCOMPARE(slide.pixelColor(700, 950).rgb() != slide.pixelColor(2, 1078).rgb(), true);
        QCOMPARE(lanes.size(), size);
    }

    void everyRunsFindingsAreListedWorstFirst()
    {
        const QTemporaryDir folder;
        const QByteArray steady = QByteArray("10\n").repeated(300);
        QByteArray fast;
        for (int i = 0; i < 100; ++i)
            fast += QByteArray("1\n").repeated(40 + i * 7 % 23) + "10\n";
        QStringList paths;
        for (const auto& [name, rows] :
             {std::pair("fast.csv", fast), {"bad.csv", steady + "80\n" + steady}, {"good.csv", steady}})
            Files::save(paths.emplace_back(folder.filePath(name)), "MsBetweenPresents\n" + rows);
        Bench bench(games::dummy());
        bench.window.tools().openLogs(paths);
        LogWindow& window = bench.find<LogWindow>({});
        const SeriesChart& chart = *window.findChild<RangeChart*>();
        QVERIFY(eventually([&] { return chart.content().layers.size() == 3; }));
        const QListWidget& findings = *window.findChild<QListWidget*>();
        QCOMPARE(findings.item(0)->text(), "Severe: Hitches, in bad.csv");
        QCOMPARE(findings.findItems("No faults in the frame times, in good.csv", Qt::MatchExactly).size(), 1);
        QCOMPARE(figuresOf(window, "Hitches"), "100|1 (-99) better|0 (-100) better");
        QCOMPARE(chart.content().marks.series->size(), 11);
        VERIFY_CONTAINS(bench.find<RateBars>({}).accessibleDescription(), "good.csv: 100.0 average, 100.0 low");
        QVERIFY(figuresOf(window, "1% low, by rank").isEmpty());
        bench.find<QAbstractButton>("all-lows").click();
        QVERIFY(!figuresOf(window, "1% low, by rank").isEmpty());

        QFile file(paths[1]);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const auto log = std::make_shared<Log>(Log::read(file, {}, {}));
        const QString report = LogReport::html({{"bad.csv", log, log->streams.front()}}, Range{0, 2});
        VERIFY_CONTAINS(report, "cover 0.000 s to 2.000 s");
        QVERIFY(report.indexOf("Severe: Hitches") < report.indexOf("<svg"));
        QVERIFY(!report.section("<table>", 1, 1).contains("80.0 ms"));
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

    void aDroppedLogLeadsToItsHitch()
    {
        const QTemporaryDir folder;
        const QByteArray steady = QByteArray("<b>a.exe,10\ndwm.exe,16\ndwm.exe,16\n").repeated(300);
        Files::save(folder.filePath("run.csv"), "Application,MsBetweenPresents\n" + steady + "<b>a.exe,80\n" + steady);
        Bench bench(games::dummy());
        bench.drop(folder.filePath("run.csv"));
        LogWindow& window = bench.find<LogWindow>({});
        SeriesChart& chart = *window.findChild<RangeChart*>();
        QVERIFY(eventually([&] { return figuresOf(window, "Longest") == "80.0 ms"; }));

        QListWidget& findings = *window.findChild<QListWidget*>();
        QCOMPARE(findings.item(0)->text(), "Severe: Hitches");
        VERIFY_CONTAINS(findings.item(1)->text(), "One hitch: its longest frame is 80.0 ms, at 3.080 s");
        QTest::mouseClick(findings.viewport(), Qt::LeftButton, {}, findings.visualItemRect(findings.item(1)).center());
        QVERIFY(near(chart.content().x.range.low, 2.7, 0.2) && near(chart.content().x.range.high, 3.4, 0.2));
        for (int i = 0; i < 2; ++i)
            QTest::keyClick(&chart, Qt::Key_Plus);
        QVERIFY(near(chart.content().x.range.length(), 0.2, 0.02));
        QCOMPARE(figuresOf(window, "Hitches"), "1");
        QCOMPARE(chart.content().marks.series->size(), 1);
        VERIFY_CONTAINS(chart.content().describe({3.03, 3.031}), "run.csv, frame 301, at 3.080 s: 80.0 ms");

        window.open(QStringList(7, folder.filePath("run.csv")), LogWindow::Role::Compare);
        QVERIFY(eventually([&] { return chart.content().layers.size() == 8; }));
        QCOMPARE(chart.content().layers.back().name, "run.csv (8)");
        for (int i = 0; i < 5; ++i)
            bench.find<QAbstractButton>("remove").click();
        QTest::keyClick(&bench.find<QComboBox>("process"), Qt::Key_Down);
        QCOMPARE(figuresOf(window, "Longest"), "16.0 ms|80.0 ms (+400.0%) worse|80.0 ms (+400.0%) worse");
        QCOMPARE(bench.find<SeriesChart>("percentiles").content().layers.size(), 3);
        window.open({folder.filePath("run.csv")}, LogWindow::Role::Replace);
        QVERIFY(eventually([&] { return chart.content().layers.size() == 1; }));
    }

    void judderLeadsToItsGraphAndToItsLesson()
    {
        Bench bench(games::dummy());
        bench.window.tools().showLab().chooseLesson("spiral");
        bench.find<LabWindow>({}).hide();
        bench.drop(TESTS_FOLDER "/inputs/logs/judder_with_even_frames.csv");
        LogWindow& window = bench.find<LogWindow>({});
        const SeriesChart& chart = *window.findChild<RangeChart*>();
        QVERIFY(eventually([&] { return figuresOf(window, "Animation error, rms") == "16.7 ms"; }));
        QTest::keyClick(&bench.find<QComboBox>("graph"), Qt::Key_Down);
        QCOMPARE(chart.content().layers.back().name, "GPU");
        QCOMPARE(chart.content().layers.back().series->y(0), 6);

        QListWidget& findings = *window.findChild<QListWidget*>();
        for (const int row : {1, 2})
            QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                              findings.visualItemRect(findings.item(row)).center());
        QVERIFY(chart.content().yRange().low < -16);
        QVERIFY(bench.find<LabWindow>({}).isVisible());
        VERIFY_CONTAINS(findings.item(2)->text(), '"' + bench.find<QComboBox>("lesson").currentText() + '"');
    }

    void anUnclearLogAsksForItsColumnAndUnit()
    {
        const QTemporaryDir folder;
        Files::save(folder.filePath("own.csv"), "n,cost\n" + QByteArray("1,0.5\n").repeated(50));
        Bench bench(games::dummy());
        bench.drop(folder.filePath("own.csv"));
        for (const char* answer : {"cost", "s"}) {
            QInputDialog* dialog = nullptr;
            QVERIFY(eventually([&] {
                dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
                return dialog && dialog->comboBoxItems().contains(answer);
            }));
            dialog->setTextValue(answer);
            dialog->accept();
        }
        QVERIFY(eventually([&] { return figuresOf(bench.find<LogWindow>({}), "Average") == "2.00 FPS"; }));
    }

    void theMenuMeasuresAProgram()
    {
        if (QStandardPaths::findExecutable("mangohud").isEmpty() ||
            QStandardPaths::findExecutable("glxgears").isEmpty())
            QSKIP("mangohud and mesa-utils are not both installed.");
        const QTemporaryDir folder;
        Bench bench(games::dummy());
        lastFolder() = folder.path();
        bench.trigger("measure");
        Bench::type(bench.find<QLineEdit>("command"), "timeout 4.5 glxgears");
        QVERIFY(bench.reaches(GameEngine::State::Paused));
        QVERIFY(eventually([&] { return bench.window.tools().logWindow() != nullptr; }));
        QCOMPARE(QDir(folder.path()).entryList({"*.csv"}).size(), 1);
    }

    void aLiveRunGetsFindings()
    {
        Bench bench(games::dummy());
        QVERIFY(paintedFrames(bench.engine, 25));
        bench.find<QAbstractButton>("block-gui").click();
        QVERIFY(paintedFrames(bench.engine, 2));
        bench.trigger("analyse");
        QVERIFY(!bench.find<LogWindow>({}).findChild<QListWidget*>()->findItems("hitch", Qt::MatchContains).isEmpty());
    }
};

GUI_TEST_CLASS("lab", LabTest)
#include "tst_lab.moc"
