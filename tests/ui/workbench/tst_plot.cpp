#include "bench.h"
#include "inks.h"
#include "plotpanel.h"
#include "probegame.h"
#include "scrubber.h"
#include "watchedpanel.h"
#include "watchhandover.h"
#include "wording.h"

#include <tickwork/instruments.h>

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

/// Looking at a whole run: zooming, lanes, finding and comparing.
class PlotTest : public QObject {
    Q_OBJECT

    struct Rig : IGameLogic {
        void update(const Tick& tick) override
        {
            n = static_cast<double>(tick.number);
            gain = tick.number >= 40 ? tick.parameters.number("gain") : 1;
        }
        void render(Scene& scene) const override
        {
            scene.watch("force", static_cast<int>(n) % 5000 == 1234 ? 9 : 0, "N");
            scene.watch("height", n * gain, "m");
            scene.watch("goal", 3000, "m");
            scene.watch("pressure", 1e6 + 1e-3 * std::sin(n / 10));
        }
        double n = 0;
        double gain = 1;
    };
    static GameInfo rig()
    {
        return describeGame<Rig>({.id = "rig", .parameters = {{.name = "gain", .initial = 1, .maximum = 9}}});
    }
    /// A host's window, on a replay that rests at tick 100.
    struct Host {
        Host(const QString& replay, const QStringList& names) : widget(engine, names)
        {
            widget.resize(700, 400);
            isReady = showActive(widget) && engine.openReplay(replay);
            engine.seek(100);
            isReady = isReady && settles(engine);
        }
        const PlotContent::Line& line() const { return plot.content().lanes.at(0).at(0); }
        QString status() const { return widget.findChild<QLabel*>("plot-status")->text(); }
        QString over(int x) const
        {
            const QPoint place = plot.mapToGlobal(QPoint(x, 100));
            return QString("mousemove %1 %2 sleep 0.05").arg(place.x()).arg(place.y());
        }

        GameEngine engine{rig()};
        PlotWidget widget;
        ValuePlot& plot = *widget.findChild<ValuePlot*>();
        QLineEdit& field = *widget.findChild<QLineEdit*>("find");
        bool isReady = false;
    };

    QTemporaryDir m_folder;
    QString m_replay = m_folder.filePath("rig.twreplay");

private Q_SLOTS:
    void initTestCase()
    {
        GameEngine engine(rig());
        EngineControl::of(engine).setLimit({.ticks = 20'000});
        engine.setSettings({.ups = Rate(100), .speed = LoopSettings::maxSpeed});
        engine.start();
        QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Stopped; }) &&
                engine.saveReplay(m_replay));
    }

    /// A plot gives its readings at the pointer, if that is over it.
    void init() { QVERIFY(xdotool("mousemove 0 0")); }

    void theWholeOfAnOpenedReplayIsDrawnWithEverySpike()
    {
        const Host host(m_replay, {"force"});
        QVERIFY(host.isReady);
        host.widget.findChild<QAction*>("whole-run")->trigger();
        QVERIFY(eventually([&] { return !host.line().curve.isIncomplete && !host.plot.content().progress; }));
        QCOMPARE(host.plot.content().ticks, (Range{0, 20'000}));
        QCOMPARE(host.engine.tick(), 100);

        const QImage picture = host.plot.picture();
        const QColor ink = Inks(host.plot.palette()).first;
        int spikes = 0;
        for (int x = 0; x < picture.width(); ++x)
            spikes += picture.pixelColor(x, picture.height() / 3) == ink ? 1 : 0;
        QCOMPARE(spikes, 4);
    }

    void theWheelZoomsADragPansAndThePointerReadsEveryLane()
    {
        Host host(m_replay, {"height", "force", "goal"});
        const PlotContent& content = host.plot.content();
        QVERIFY(host.isReady &&
                eventually([&] { return !host.line().curve.isIncomplete && content.lanes.size() == 2; }));
        QCOMPARE(content.lanes.at(0).at(1).label, "goal");
        QCOMPARE(content.ticks, (Range{0, 1000}));
        QVERIFY(xdotool(host.over(500)) && eventually([&] { return content.pointer.has_value(); }));
        const std::int64_t tick = *content.pointer;
        QCOMPARE(host.line().reading, QString("%1 m").arg(tick));
        QCOMPARE(content.lanes.at(1).at(0).reading, "0 N");
        QCOMPARE(content.heading, QString("Tick %1, at %2").arg(tick).arg(Wording::seconds(tick * 10ms)));

        QVERIFY(xdotool("click --repeat 25 --delay 1 4") && eventually([&] { return content.ticks.length() < 1.001; }));
        QCOMPARE(content.pointer, tick);
        QVERIFY(xdotool("click --repeat 10 --delay 1 5") && eventually([&] { return content.ticks.length() > 35; }));
        const double before = content.ticks.low;
        QVERIFY(xdotool("mousedown 1 " + host.over(200) + " mouseup 1"));
        QVERIFY(eventually([&] { return content.ticks.low > before + 10; }));
        QCOMPARE(host.engine.tick(), 100);
        QVERIFY(xdotool("click 1") && eventually([&] { return host.engine.tick() == content.pointer; }));
        QVERIFY(xdotool("click --repeat 25 --delay 1 5") && eventually([&] {
                    return content.ticks == Range{0, 20'000};
                }));
    }

    void enterGoesToTheFirstTickAndThenToTheNext()
    {
        Host host(m_replay, {"force"});
        QVERIFY(host.isReady);
        Bench::type(host.field, "force > 8,5 N");
        for (const int tick : {1234, 6234}) {
            QVERIFY(eventually([&] { return host.engine.tick() == tick && host.plot.content().present == tick; }));
            QVERIFY(host.plot.content().ticks.low < tick && tick < host.plot.content().ticks.high);
            VERIFY_CONTAINS(host.status(), QString("tick %1").arg(tick));
            QTest::keyClick(&host.field, Qt::Key_Return);
        }
        for (const auto& [typed, said] : {std::pair("force>10", "holds at no tick"),
                                          {"Force>1", "It watches: force, height"},
                                          {"force>8 kN", "is not a number"},
                                          {"force", "is not NAME<VALUE"}}) {
            Bench::type(host.field, typed);
            QVERIFY2(eventually([&, part = said] { return host.status().contains(part); }), typed);
        }
    }

    void aTickedBoxPausesALiveRunThere()
    {
        Host host(m_replay, {"force"});
        host.field.setText("height>=77");
        host.widget.findChild<QCheckBox*>("pause-there")->click();
        host.engine.start();
        QVERIFY(eventually([&] { return host.status() == "height>=77 holds at tick 77, at 0.770 s."; }));
        host.field.clear();
        QVERIFY(!EngineControl::of(host.engine).pauseCondition());
    }

    void aHostsSliderRunsTheReplayAgainAndBothRunsShow()
    {
        Host host(m_replay, {"height"});
        const SettingsWidget settings(host.engine);
        auto* field = settings.findChild<QLineEdit*>("parameter-gain");
        QVERIFY(host.isReady && field->isEnabled());
        Bench::type(*field, "2");
        QVERIFY(
            eventually([&] { return host.plot.content().parting == 40 && host.line().reading == "200 m (was 100)"; }));
        QCOMPARE(host.plot.content().comparison, "Earlier run: parts at tick 40");
        QVERIFY(!host.line().earlier.pieces.empty());
        host.widget.findChild<QAction*>("stop-comparing")->trigger();
        QVERIFY(eventually([&] { return host.line().earlier.pieces.empty() && !host.plot.content().parting; }));
    }

    void theDocksChoiceSurvivesARerunARestartAndARebuild()
    {
        Bench bench(rig());
        bench.showDock("watched");
        const QListWidget& list = bench.find<QListWidget>({});
        const ValuePlot& plot = bench.find<ValuePlot>({});
        const auto shows = [](const ValuePlot& in, const char* label) {
            return eventually(
                [&] { return in.content().lanes.size() == 1 && in.content().lanes[0][0].label == label; });
        };
        QVERIFY(eventually([&] { return list.count() == 4; }) && shows(plot, "force"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        QVERIFY(shows(plot, "height") && ranTicks(bench.engine, 3));
        bench.engine.seek(2);
        QVERIFY(settles(bench.engine));
        bench.run.rerunWith({0, {2}});
        QVERIFY(eventually([&] { return !plot.content().comparison.isEmpty(); }) && shows(plot, "height"));
        bench.run.restart();
        QVERIFY(ranTicks(bench.engine, 10) && shows(plot, "height"));

        Bench next(rig());
        next.window.arrange(bench.window.arrangement());
        QVERIFY(shows(next.find<ValuePlot>({}), "height"));
    }

    void theLastBuildsCurveStaysUnderWatch()
    {
        struct Rebuilt : Rig {
            void update(const Tick& tick) override
            {
                Rig::update(tick);
                n += tick.number > 60 ? 1 : 0;
            }
        };
        const HandoverFolder folder(m_folder.path());
        Host last(m_replay, {"height"});
        EngineControl& control = EngineControl::of(last.engine);
        QVERIFY(last.isReady && eventually([&] { return !last.line().curve.isIncomplete; }));
        folder.save(*control.recordings().recording(), control.values().present().log());
        folder.save({.place = {.tick = 100, .isPaused = true}});

        const GameInfo rebuilt = describeGame<Rebuilt>(rig());
        RunPlan plan{.runs = KeptRuns(m_folder.path())};
        Bench next(rebuilt);
        next.window.findChild<WatchedPanel*>()->choose({"height"});
        next.showDock("watched");
        next.run.open(WatchHandover(folder).inherit({rebuilt}, plan));
        const PlotContent& content = next.find<ValuePlot>({}).content();
        QVERIFY(eventually(
            [&] { return content.parting == 61 && content.lanes.at(0).at(0).reading == "101 m (was 100)"; }));
    }

    void numbersKeepTheDigitsThatDiffer()
    {
        QCOMPARE(Wording::reading(1234567, 100), "1234567");
        QCOMPARE(Wording::reading(1000000.000998, 0.002), "1000000.001");
        QCOMPARE(Wording::reading(0.123456789, 1), "0.123457");
        for (const Range range :
             {Range{1e6 - 1e-3, 1e6 + 1e-3}, {1e15, 1e15 + 1e3}, {-3e-9, 1e-9}, {0, 2e7}, {1, 1 + 1e-15}}) {
            QSet<QString> labels;
            const std::vector<ChartAxis::Mark> marks = ChartAxis{range.withRoom(), {}}.marks(6);
            for (const ChartAxis::Mark& mark : marks) {
                labels << mark.label;
                QVERIFY(near(mark.label.toDouble(), mark.value, range.withRoom().length() / 50));
            }
            QVERIFY(marks.size() >= 2);
            QCOMPARE(labels.size(), std::ssize(marks));
        }
    }

    void aScrubberHasABarAtEveryWidth()
    {
        Host host(m_replay, {});
        ScrubberWidget widget(host.engine, &host.widget);
        auto* scrubber = widget.findChild<Scrubber*>();
        widget.show();
        for (const int width : {1, 330, 450, 900}) {
            widget.resize(std::max(width, widget.minimumSizeHint().width()), 30);
            QTest::mouseClick(scrubber, Qt::LeftButton, {}, {48, 10});
            QVERIFY(settles(host.engine));
            QVERIFY(host.engine.tick() > 0);
            QVERIFY(host.engine.tick() <= 10'000);
        }
    }
};

GUI_TEST_CLASS("plot", PlotTest)
#include "tst_plot.moc"
