#include "bench.h"
#include "loopdrawing.h"
#include "probegame.h"
#include "spiraldemo.h"
#include "stepdemo.h"
#include "vsyncdemo.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace tickwork;
using namespace testing;

class GuideTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theWholePathChangesTheLoopAndLeavesAllAsItWas()
    {
        const QString file = m_folder.filePath("guide.ini");
        const LoopSettings own{.ups = Rate(45), .vsync = false};
        {
            Bench bench(games::dummy(), file);
            bench.window.editor().changeAll(own);
            const auto next = [&](const char* title) {
                const QLabel& text = bench.find<QLabel>("guide-text");
                return Bench::click(bench.find<QWidget>("guide-next")) &&
                       eventually([&] { return text.text().section("</h3>", 0, 0).contains(title); });
            };
            QVERIFY(next("Why a fixed step?") && bench.find<StepDemo>({}).isVisible());
            QVERIFY(eventually([&] { return bench.window.view().height() > 280; }));
            QVERIFY(next("Ticks and frames") && !bench.find<StepDemo>({}).isVisible());
            QVERIFY(eventually([&] { return bench.window.view().height() == 480; }));
            const QWidget& verdict = bench.find<QWidget>("verdict");
            QVERIFY(eventually([&] { return verdict.accessibleDescription().startsWith("Motion judders"); }));
            QVERIFY(!verdict.accessibleDescription().contains("F7"));
            QCOMPARE(bench.engine.game().id, "cubes");
            QVERIFY(eventually([&] { return std::abs(bench.shown("UPS") - 5) < 0.1; }));

            QVERIFY(next("The accumulator"));
            const LoopDrawing& drawing = bench.find<LoopDrawing>({});
            QVERIFY(eventually(
                [&] { return drawing.place().tickLine == LoopPlace::Update && drawing.place().level >= 1; }));
            QVERIFY(
                eventually([&] { return drawing.place().tickLine == LoopPlace::Sleep && drawing.place().level < 1; }));

            QVERIFY(next("Vsync") && bench.find<VsyncDemo>({}).isVisible() && !bench.engine.settings().vsync);
            QVERIFY(next("Manual sync") && reachesFps(bench.engine, 20));
            bench.type("ups", "77");
            QVERIFY(next("Interpolation") && bench.window.presenter().split() == Split::Interpolation);
            QVERIFY(next("The spiral") && bench.find<SpiralDemo>({}).isVisible());
            QVERIFY(eventually([&] { return bench.engine.stats().lost > 0ns; }));
            QVERIFY(next("Why a thread?") && Bench::click(bench.find<QWidget>("guide-block")));
            const Trace& trace = bench.run.control().meter().recorder().trace();
            QVERIFY(eventually([&] {
                const auto isLong = [](const Frame& frame) { return frame.interval >= 1s; };
                return testsDirectView() || std::any_of(trace.frames.begin(), trace.frames.end(), isLong);
            }));
            QVERIFY(next("Latency") && next("The whole loop"));
            for (const char* name : {"gameloop.cpp", "GameLoop.java"}) {
                bench.find<QAbstractButton>("copy-loop").click();
                QFile tested(QString(TESTS_FOLDER "/../docs/loop/") + name);
                QVERIFY(tested.open(QIODevice::ReadOnly));
                QCOMPARE(QGuiApplication::clipboard()->text(), tested.readAll());
                bench.find<QComboBox>("loop-language").setCurrentIndex(1);
            }
            QVERIFY(next("How a game loop works"));

            QVERIFY(bench.engine.settings() == own && bench.window.presenter().split() == Split::None);
            QCOMPARE(bench.engine.game().id, "dummy");
            for (const char* dock : {"guide", "loop", "latency", "timeline"})
                QVERIFY(bench.window.dockLayout().dock(dock).isHidden());
            QVERIFY(!bench.window.dockLayout().dock("frame-times").isHidden());

            // Quitting in the middle of a step keeps nothing of it either.
            bench.trigger("guide");
            bench.find<QAbstractButton>("guide-3").click();
            bench.window.close();
        }
        const Bench bench(games::dummy(), file);
        QVERIFY(bench.engine.settings() == own);
        QVERIFY(bench.find<QDockWidget>("guide-dock").isHidden() && bench.find<QDockWidget>("loop-dock").isHidden());
    }

    void anExhibitOnlyBorrowsTheRoomOfTheCharts()
    {
        const QString file = m_folder.filePath("alone.ini");
        {
            Bench bench(games::dummy(), file);
            bench.window.addDockWidget(Qt::BottomDockWidgetArea, &bench.find<QDockWidget>("guide-dock"));
            bench.find<QAbstractButton>("guide-1").click();
            QVERIFY(bench.find<QDockWidget>("guide-dock").isVisible());
            for (const bool isAlone : {true, false, true}) {
                bench.trigger("view-alone");
                QCOMPARE(bench.find<StepDemo>({}).isVisible(), !isAlone);
                QVERIFY(bench.find<QDockWidget>("frame-times-dock").isHidden());
            }
            bench.window.close();
        }
        const Bench bench(games::dummy(), file);
        QVERIFY(!bench.find<QDockWidget>("frame-times-dock").isHidden());
    }

    void leavingBringsBackTheModelAndItsPlaceInTheRun()
    {
        Bench bench(games::dummy());
        // The guide's docks may leave the view another size, and so another picture.
        bench.window.view().setFixedSize(320, 240);
        bench.drop(TESTS_FOLDER "/inputs/models/ball_at_origin.obj");
        QVERIFY(eventually([&] { return bench.engine.game().id == "model" && bench.engine.tick() > 4; }));
        bench.engine.seek(3);
        QVERIFY(settles(bench.engine));
        const std::int64_t length = bench.engine.length();
        const QImage picture = bench.window.view().grabFramebuffer();

        bench.find<QAbstractButton>("guide-2").click();
        QVERIFY(eventually([&] { return bench.engine.game().id == "cubes" && bench.engine.tick() > 0; }));
        bench.find<QAbstractButton>("guide-leave").click();
        QVERIFY(settles(bench.engine));
        QCOMPARE(bench.engine.game().id, "model");
        QCOMPARE(bench.engine.tick(), 3);
        QCOMPARE(bench.engine.length(), length);
        QCOMPARE(bench.engine.state(), GameEngine::State::Paused);
        QVERIFY(eventually([&] { return bench.window.view().grabFramebuffer() == picture; }));
    }

    void aVariableStepChangesTheJumpAndMissesTheWall()
    {
        // Stepping loses half of what the first step would climb.
        for (const int fps : {30, 144})
            QVERIFY(near(StepDemo::jump(fps).boundingRect().height(), 1 - 10.0 / fps / 2, 0.001));
        QVERIFY(StepDemo::roll(false).back().y() > StepDemo::wallEnd);
        QVERIFY(StepDemo::roll(true).boundingRect().bottom() < StepDemo::wallStart);
    }

    void theBooksFramesGrowWithoutEndAndAClampStopsThat()
    {
        QCOMPARE(SpiralDemo::ticksOfFrames(false), (std::vector{1, 2, 3, 4, 6, 9, 14, 21, 31, 47}));
        QCOMPARE(SpiralDemo::ticksOfFrames(true), (std::vector{1, 2, 3, 4, 6, 9, 14, 15, 15, 15}));
    }

    void oneRefreshShowsSeveralFramesUnlessVsyncIsOn()
    {
        const auto tears = [](bool hasVsync) {
            return VsyncDemo::frameShownAt(33.3, hasVsync) - VsyncDemo::frameShownAt(16.7, hasVsync);
        };
        QCOMPARE(tears(false), 3);
        QCOMPARE(tears(true), 0);
    }

    void enterAdvancesItUnlessTheGameReadsThatKey()
    {
        {
            const Bench bench(games::cubes());
            QVERIFY(xdotool("key Return Return"));
            QVERIFY(eventually([&] { return bench.find<QLabel>("guide-text").text().contains("Ticks and frames"); }));
        }
        const auto presses = std::make_shared<std::atomic<int>>(0);
        Bench bench(
            scripted({.input = [presses](const Input& input) { *presses += Input(input).pressed(Key::Enter); }}));
        QVERIFY(ranTicks(bench.engine, 2) && xdotool("key Return"));
        QVERIFY(eventually([&] { return *presses == 1; }));
        VERIFY_CONTAINS(bench.find<QLabel>("guide-text").text(), "How a game loop works");
    }

    void theRatesAreAlwaysInSight()
    {
        Bench bench(games::dummy());
        const QWidget& tiles = bench.find<QWidget>("statistics");
        const QWidget& line = bench.find<QWidget>("rates");
        for (const char* dock : {"smoothness", "watched", "load"}) {
            bench.showDock(dock);
            QVERIFY(paintedFrames(bench.engine, 2));
            QCOMPARE(tiles.visibleRegion(), tiles.rect());
            QVERIFY(!line.isVisible());
        }
        bench.find<QDockWidget>("statistics-dock").close();
        QVERIFY(eventually([&] { return line.isVisible() && line.accessibleDescription().startsWith("30.0 UPS"); }));
    }

    void theViewsRatesMakeWayForTheGamesText()
    {
        Bench bench(scripted({.render = [](Scene& scene) {
            scene.addText(std::string(40, 'W'), {.anchor = Anchor::Top, .size = 24, .color = {0, 0, 1}});
        }}));
        bench.trigger("show-rates");
        int lastBlue = 0;
        int firstGold = 0;
        QVERIFY(eventually([&] {
            const QImage picture = bench.window.view().grabFramebuffer();
            for (int i = picture.width() * picture.height() - 1; i >= 0; --i) {
                const int row = i / picture.width();
                const QRgb pixel = picture.pixel(i % picture.width(), row);
                lastBlue = qBlue(pixel) > 128 && qRed(pixel) < 50 ? std::max(lastBlue, row) : lastBlue;
                firstGold = qRed(pixel) > qBlue(pixel) + 70 ? row : firstGold;
            }
            return lastBlue > 0 && firstGold > 0;
        }));
        QVERIFY(firstGold > lastBlue);
    }

    void theKeyboardLeadsThroughItAndToEachStepsLesson()
    {
        Bench bench(games::dummy());
        const QLabel& text = bench.find<QLabel>("guide-text");
        QVERIFY(xdotool("key Tab Return Escape Return F2 ctrl+g space Return Return Return Return"));
        QVERIFY(eventually([&] { return text.text().contains("The spiral of death"); }));
        QVERIFY(bench.window.isVisible() && bench.find<QWidget>("guide-next").hasFocus());
        for (const auto& [step, lesson] : {std::pair("guide-7", "The spiral of death"),
                                           {"guide-1", "A variable dt changes a jump"},
                                           {"guide-2", "30 UPS on 60 Hz"},
                                           {"guide-4", "Waiting for the next frame"},
                                           {"guide-5", "Waiting for the next frame"},
                                           {"guide-6", "60 UPS on 144 Hz"},
                                           {"guide-9", "Prediction"}}) {
            bench.find<QAbstractButton>(step).click();
            bench.find<QAbstractButton>("guide-lab").click();
            QCOMPARE(bench.find<QComboBox>("lesson").currentText(), lesson);
        }
    }

    void captionsGrowWithTheViewAndCanShowTheRates()
    {
        Bench bench(scripted({}));
        bench.trigger("split-interpolation");
        const auto goldPixels = [&] {
            const QImage picture = bench.window.view().grabFramebuffer();
            int count = 0;
            for (int i = 0; i < picture.width() * picture.height(); ++i) {
                const QRgb pixel = picture.pixel(i % picture.width(), i / picture.width());
                count += qRed(pixel) > qBlue(pixel) + 70 ? 1 : 0;
            }
            return count;
        };
        int small = 0;
        QVERIFY(eventually([&] { return (small = goldPixels()) > 0; }));
        bench.trigger("full-screen");
        QVERIFY(eventually([&] { return goldPixels() > small * 4; }));
        bench.trigger("show-rates");
        QVERIFY(eventually(
            [&] { return near(bench.window.view().presentation().rates.section(' ', 0, 0).toDouble(), 30, 2); }));
    }

    void onlyTheRightHalfOfASplitViewBlends()
    {
        // Each tick is black or white, so any grey is a blend.
        const auto tick = std::make_shared<std::int64_t>();
        Bench bench(scripted(
            {.update = [tick](const Tick& each) { *tick = each.number; },
             .render = [tick](Scene& scene) { scene.clearColor = Color::rgb(*tick % 2 == 0 ? 0 : 0xffffff); }}));
        bench.engine.setSettings({.ups = Rate(3), .interpolation = false});
        bench.trigger("split-interpolation");
        QVERIFY(paintedFrames(bench.engine, 3));
        int blends = 0;
        bool leftIsPure = true;
        QVERIFY(eventually([&] {
            const QImage picture = bench.window.view().grabFramebuffer();
            leftIsPure = leftIsPure && picture.pixelColor(150, 240).red() % 255 == 0;
            blends += picture.pixelColor(450, 240).red() % 255 == 0 ? 0 : 1;
            return blends > 10;
        }));
        QVERIFY(leftIsPure);
    }

    void theHalfWithPredictionIsATickAhead()
    {
        Bench bench(games::dummy());
        bench.engine.setSettings({.ups = Rate(4)});
        bench.trigger("split-prediction");
        QTest::keyPress(&bench.window.view(), Qt::Key_Up);
        // The grey rises by 0.3 a second, which is 19 levels in a tick.
        QVERIFY(eventually([&] {
            const QImage picture = bench.window.view().grabFramebuffer();
            const int lead = picture.pixelColor(450, 240).red() - picture.pixelColor(150, 240).red();
            return lead > 15 && lead < 24;
        }));
    }

    void thePointerCountsFromTheCentreOfEitherHalf()
    {
        Bench bench(InputCounter::info());
        bench.trigger("split-interpolation");
        for (const auto& [x, expected] : {std::pair(225, 0.5), {375, -0.5}}) {
            QTest::mouseClick(&bench.window.view(), Qt::LeftButton, {}, {x, 240});
            QVERIFY(eventually([&, wanted = expected] { return bench.engine.watched("x") == wanted; }));
        }
    }

    void theManualOpensAndItsLinksLeadSomewhere()
    {
        const Bench bench(games::dummy());
        bench.trigger("manual");
        QTextBrowser& manual = bench.find<QTextBrowser>({});
        VERIFY_CONTAINS(manual.toPlainText(), "A fixed-timestep game loop");
        Q_EMIT manual.anchorClicked(QUrl("docs/tutorial.md"));
        Q_EMIT manual.anchorClicked(QUrl("examples/first-game/main.cpp"));
        VERIFY_CONTAINS(manual.toPlainText(), "#include <tickwork/");
    }
};

GUI_TEST_CLASS("guide", GuideTest)
#include "tst_guide.moc"
