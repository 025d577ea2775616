#include "enginecontrol.h"
#include "enginetest.h"
#include "probegame.h"
#include "workerthread.h"

using namespace tickwork;
using namespace testing;

class LeftBehindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTickThatReturnsLateCannotWriteIntoTheNextRun_data()
    {
        QTest::addColumn<int>("tick");
        QTest::newRow("back to the start") << 0;
        QTest::newRow("a later tick") << 5;
    }
    void aTickThatReturnsLateCannotWriteIntoTheNextRun()
    {
        QFETCH(int, tick);
        struct Hang {
            std::atomic<bool> isArmed = true;
            std::atomic<bool> hasBegun = false;
            std::atomic<bool> isOver = false;
        };
        const auto hang = std::make_shared<Hang>();
        GameEngine engine(scripted({.update = [hang](const Tick& now) {
            now.watch("tick", static_cast<double>(now.number));
            if (now.number != 10 || !hang->isArmed.exchange(false))
                return;
            hang->hasBegun = true;
            hang->isOver.wait(false);
            now.effect({.name = "late", .isMark = true});
        }}));
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSettings({.ups = Rate(200)});
        engine.start();
        QVERIFY(eventually([&] { return hang->hasBegun.load(); }));
        engine.stop();
        engine.seek(tick);
        engine.takeOverPaused();
        QVERIFY(settles(engine));
        const std::shared_ptr<Recording> recording = EngineControl::of(engine).recordings().recording();
        recording->seal(Recording::Urgency::Now);
        const std::int64_t bytes = recording->bytes().size();

        hang->isOver = true;
        hang->isOver.notify_all();
        QVERIFY(eventually([] { return !WorkerThread::anyLeftBehind(); }));
        recording->seal(Recording::Urgency::Now);
        QCOMPARE(recording->bytes().size(), bytes);
        QCOMPARE(engine.length(), tick);
        QVERIFY(recording->marks(100).empty());
        engine.resume();
        QVERIFY(ranTicks(engine, 10));
        engine.stop();
        QVERIFY(Verification::run(recording, [](double) { return true; }).outcome() ==
                Verification::Outcome::Reproduces);
    }
};

TEST_CLASS("leftbehind", LeftBehindTest)
#include "tst_leftbehind.moc"
