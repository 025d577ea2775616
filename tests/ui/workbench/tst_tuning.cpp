#include "bench.h"
#include "probegame.h"
#include "ui_promoted.h"
#include "valueplot.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QSlider>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTimer>

using namespace tickwork;
using namespace testing;

/// The instruments with which a simulation is tuned, in a host's window and in ours.
class TuningTest : public QObject {
    Q_OBJECT

    static GameInfo wave()
    {
        return scripted({.update =
                             [](const Tick& tick) {
                                 tick.watch("sine", std::sin(static_cast<double>(tick.number) / 10));
                                 tick.watch("gain", tick.parameters.number("gain"));
                             },
                         .render = [](Scene& scene) { scene.capturesPointer = qEnvironmentVariableIsSet("CAPTURES"); }},
                        {{.name = "gain", .initial = 0.2, .minimum = -2.55, .maximum = 5},
                         {.name = "count", .kind = Parameter::Kind::Integer, .initial = 5, .maximum = 100'000}});
    }

private Q_SLOTS:
    void aPromotedPlotFollowsClicksSeeksAndTakeOvers()
    {
        GameEngine engine(wave());
        QWidget window;
        Ui::Promoted ui{};
        ui.setupUi(&window);
        ui.view->setEngine(&engine);
        ui.direct->setEngine(&engine);
        for (InstrumentWidget* instrument : window.findChildren<InstrumentWidget*>()) {
            instrument->setEngine(&engine);
            instrument->setEngine(&engine);
        }
        QCOMPARE(window.findChildren<ValuePlot*>().size(), 1);
        QVERIFY(!ui.settings->findChild<QComboBox*>() && ui.settings->findChild<QSlider*>());
        engine.setSettings({.ups = Rate(20), .speed = 5});
        engine.start();
        QVERIFY(showActive(window) && paintedFrames(engine, 3) && eventually([&] { return engine.tick() > 200; }));
        engine.pause();

        ValuePlot& plot = *ui.plot->findChild<ValuePlot*>();
        const auto endsAt = [&](std::int64_t tick, double gain) {
            return eventually([&] {
                const auto& pieces = plot.content().lanes.back().back().curve.pieces;
                return !pieces.empty() && pieces.back().last == tick && pieces.back().values.greatest == gain;
            });
        };
        QVERIFY(settles(engine) && endsAt(engine.length(), 0.2));
        QCOMPARE(plot.content().lanes.at(0).at(0).label, "sine");
        const Range shown = plot.content().ticks;
        QTest::mouseClick(&plot, Qt::LeftButton);
        QVERIFY(settles(engine) && near(static_cast<double>(engine.tick()), (shown.low + shown.high) / 2, 15));
        QVERIFY(eventually([&] { return plot.content().present == engine.tick(); }) && plot.content().ticks == shown);

        engine.takeOverPaused();
        engine.setParameter("gain", 3);
        engine.step();
        QVERIFY(settles(engine) && endsAt(engine.tick(), 3));
        ui.plot->setEngine(nullptr);
        QVERIFY(!ui.plot->findChild<ValuePlot*>());
    }

    void aPlotStaysStillDuringASlowSeek()
    {
        const auto holdsSeek = std::make_shared<std::atomic<bool>>();
        GameEngine engine(scripted({.update = [holdsSeek](const Tick& tick) {
            holdsSeek->wait(true);
            tick.watch("x", 1);
        }}));
        PlotWidget widget(engine, {"x"});
        const ValuePlot& plot = *widget.findChild<ValuePlot*>();
        widget.show();
        engine.setSettings({.ups = Rate(1)});
        engine.startPaused();
        for (int tick = 0; tick < 30; ++tick)
            engine.step();
        const Range shown{20, 30};
        QVERIFY(eventually([&] { return plot.content().ticks == shown; }));

        *holdsSeek = true;
        engine.seek(22);
        const bool isDrawn = eventually([&] { return plot.content().present.has_value(); });
        const Range during = plot.content().ticks;
        *holdsSeek = false;
        holdsSeek->notify_all();
        QVERIFY(isDrawn);
        QCOMPARE(during.low, shown.low);
    }

    void slidersAndArrowsStepANumber()
    {
        GameEngine engine(wave());
        const SettingsWidget settings(engine);
        auto* slider = settings.findChild<QSlider*>("slider-gain");
        auto* field = settings.findChild<QLineEdit*>("parameter-gain");
        const auto after = [&](QWidget* control, Qt::Key key) {
            QTest::keyClick(control, key);
            return QString::number(engine.parameter("gain").value_or(NAN), 'g', QLocale::FloatingPointShortest) + ' ' +
                   field->text();
        };
        QCOMPARE(after(slider, Qt::Key_Right), "0.3 0.3");
        QCOMPARE(after(field, Qt::Key_Up), "0.4 0.4");
        QCOMPARE(after(slider, Qt::Key_Left), "0.3 0.3");
        QCOMPARE(after(slider, Qt::Key_Home), "-2.55 -2.55");
        QCOMPARE(after(field, Qt::Key_Up), "-2.5 -2.5");
        QCOMPARE(after(slider, Qt::Key_End), "5 5");
        QCOMPARE(after(field, Qt::Key_Up), "5 5");
        QTest::keyClick(settings.findChild<QLineEdit*>("parameter-count"), Qt::Key_Down);
        QCOMPARE(engine.parameter("count"), 4);
    }

    void aHostsSettingsSpeakNeitherOfTheBookNorOfCpp()
    {
        GameEngine engine(wave());
        engine.setSettings({.vsync = false, .prediction = true});
        SettingsWidget settings(engine);
        settings.show();
        engine.start();
        QVERIFY(eventually([&] { return !settings.findChild<QLabel*>("prediction-note")->text().isEmpty(); }));
        static const QRegularExpression jargon(R"(\bbook\b|\w\(\)|::|[a-z][A-Z][a-z])");
        for (const QWidget* widget : settings.findChildren<QWidget*>()) {
            const QString said = widget->toolTip() + ' ' + widget->property("text").toString();
            QVERIFY2(!said.contains(jargon), qPrintable(said));
        }
    }

    void theFileMenuExportsEveryTick()
    {
        const QTemporaryDir folder;
        Bench bench(wave());
        QVERIFY(ranTicks(bench.engine, 10));
        bench.engine.pause();
        QVERIFY(settles(bench.engine));
        QTimer hand;
        hand.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("v.csv"));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        hand.start(20ms);
        bench.trigger("export-values");
        QFile file(folder.filePath("v.csv"));
        QVERIFY(eventually([&] { return bench.window.statusBar()->currentMessage().startsWith("Wrote"); }));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readLine(), "tick,time,sine,gain\n");
        QCOMPARE(file.readAll().count('\n'), bench.engine.length());
    }

    void theEscapeThatFreesThePointerDoesNothingElse()
    {
        qputenv("CAPTURES", "1");
        const QScopeGuard unset([] { qunsetenv("CAPTURES"); });
        Bench bench(wave());
        bench.window.dockLayout().setFullScreen(true);
        QVERIFY(eventually([&] { return bench.window.view().width() > 1800 && bench.window.isActiveWindow(); }));
        QVERIFY(xdotool("mousemove 500 500 click 1") &&
                eventually([&] { return QWidget::mouseGrabber() == &bench.window.view(); }));
        QVERIFY(xdotool("key Escape") && eventually([] { return !QWidget::mouseGrabber(); }) &&
                ranTicks(bench.engine, 5));
        QVERIFY(bench.window.isFullScreen());
        QVERIFY(xdotool("key Escape") && eventually([&] { return !bench.window.isFullScreen(); }));
    }
};

GUI_TEST_CLASS("tuning", TuningTest)
#include "tst_tuning.moc"
