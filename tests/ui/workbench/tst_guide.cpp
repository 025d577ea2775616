#include "bench.h"
#include "loopdrawing.h"
#include "probegame.h"

#include <QAbstractButton>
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
            QVERIFY(next("Ticks and frames"));
            QCOMPARE(bench.engine.game().id, "cubes");
            QVERIFY(eventually([&] { return std::abs(bench.shown("UPS") - 5) < 0.1; }));

            QVERIFY(next("The accumulator"));
            const LoopDrawing& drawing = bench.find<LoopDrawing>({});
            QVERIFY(eventually(
                [&] { return drawing.place().tickLine == LoopPlace::Update && drawing.place().level >= 1; }));
            QVERIFY(
                eventually([&] { return drawing.place().tickLine == LoopPlace::Sleep && drawing.place().level < 1; }));

            QVERIFY(next("Vsync") && next("Manual sync") && reachesFps(bench.engine, 20));
            bench.type("ups", "77");
            QVERIFY(next("Interpolation") && bench.window.presenter().split() == ViewPresenter::Split::Interpolation);
            QVERIFY(next("The spiral") && eventually([&] { return drawing.place().level > 10; }));
            QVERIFY(next("Latency") && next("Rewinding") && next("How a game loop works"));

            QVERIFY(bench.engine.settings() == own && bench.window.presenter().split() == ViewPresenter::Split::None);
            QCOMPARE(bench.engine.game().id, "dummy");
            for (const char* dock : {"guide", "loop", "latency"})
                QVERIFY(bench.window.dockLayout().dock(dock).isHidden());

            // Quitting in the middle of a step keeps nothing of it either.
            bench.trigger("guide");
            bench.find<QAbstractButton>("guide-2").click();
            bench.window.close();
        }
        const Bench bench(games::dummy(), file);
        QVERIFY(bench.engine.settings() == own);
        QVERIFY(bench.find<QDockWidget>("guide-dock").isHidden() && bench.find<QDockWidget>("loop-dock").isHidden());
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
