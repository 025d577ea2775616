#include "enginecontrol.h"
#include "enginetest.h"

#include <QSemaphore>
#include <QTemporaryDir>

#include <thread>

using namespace tickwork;
using namespace testing;

namespace {

/// Counts its messages, and those that are numbered in their turn.
struct Sampler : IGameLogic {
    void receive(const Message& message) override
    {
        inTurn += message.name == "sample" && message.bytes == std::to_string(received) ? 1 : 0;
        ++received;
        if (onReceive)
            onReceive(message);
    }
    void update(const Tick& /*tick*/) override {}
    void render(Scene& scene) const override
    {
        scene.watch("received", received);
        scene.watch("in turn", inTurn);
    }
    static GameInfo info(const std::function<void(const Message&)>& onReceive = {})
    {
        return {.id = "sampler", .create = [onReceive] {
                    auto game = std::make_unique<Sampler>();
                    game->onReceive = onReceive;
                    return game;
                }};
    }

    std::function<void(const Message&)> onReceive;
    int received = 0;
    int inTurn = 0;
};

bool startsRunning(GameEngine& engine)
{
    engine.setSettings({.ups = Rate(1000)});
    engine.start();
    return settles(engine) && ranTicks(engine, 1);
}

int marksOn(GameEngine& engine)
{
    Recording& recording = *EngineControl::of(engine).recordings().recording();
    recording.seal(Recording::Urgency::Now);
    const std::vector<bool> marks = recording.inputMarks(100);
    return static_cast<int>(std::count(marks.begin(), marks.end(), true));
}

} // namespace

class SenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void messagesArriveWhileTheGuiThreadIsBlocked()
    {
        QSemaphore received;
        GameEngine engine(Sampler::info([&](const Message&) { received.release(); }));
        const MessageSender sender = engine.messageSender("sample");
        QVERIFY(startsRunning(engine));
        std::jthread sensor([sender] {
            for (int number = 0; number < 500; ++number)
                sender.send(std::to_string(number));
        });
        QVERIFY(received.tryAcquire(500, 30'000));
        engine.pause();
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("in turn"), 500);
        QCOMPARE(sender.dropped(), 0);
    }

    void onlyALiveRunThatIsRunningTakesThem()
    {
        auto engine = std::make_unique<GameEngine>(Sampler::info());
        const QSignalSpy warnings(engine.get(), &GameEngine::warning);
        const MessageSender sender = engine->messageSender("sample");
        QVERIFY(!sender.send("before the start"));
        QVERIFY(startsRunning(*engine));
        QVERIFY(sender.send("0"));
        engine->pause();
        QVERIFY(!sender.send("in a pause"));
        engine->resume();
        QVERIFY(sender.send("1"));
        QVERIFY(!sender.send(std::string(Message::maxBytes + 1, 'x')));
        QVERIFY(ranTicks(*engine, 20));
        engine->pause();
        QVERIFY(settles(*engine));
        QCOMPARE(engine->watched("in turn"), 2);

        engine->setSettings({.ups = Rate(1000), .speed = 0.01});
        engine->seek(0);
        engine->resume();
        QVERIFY(settles(*engine));
        QVERIFY(!sender.send("while a recording plays"));
        QVERIFY(startsRunning(*engine));
        QVERIFY(sender.send("to the next run"));
        engine->stop();
        QVERIFY(!sender.send("after the end"));
        QVERIFY(warnings.isEmpty());
        engine.reset();
        QVERIFY(!sender.send("with no engine"));
        QCOMPARE(sender.dropped(), 6);
        QVERIFY(!MessageSender().send("from nowhere"));
    }

    void eachMessageIsReceivedOrCountedThroughPausesAndSeeks()
    {
        GameEngine engine(Sampler::info());
        const MessageSender sender = engine.messageSender("sample");
        QVERIFY(startsRunning(engine));
        std::atomic<std::int64_t> tried = 0;
        std::jthread sensor([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(20us), ++tried)
                sender.send({});
        });
        for (int round = 0; round < 20; ++round) {
            engine.pause();
            QVERIFY(settles(engine));
            const std::optional<double> received = engine.watched("received");
            engine.step();
            QVERIFY(settles(engine));
            QCOMPARE(engine.watched("received"), received);
            engine.seek(engine.length() - 1);
            engine.step();
            engine.takeOver();
            QVERIFY(settles(engine));
            QVERIFY(eventually([&, goal = tried + 5] { return tried >= goal; }));
        }
        sensor = {};
        engine.pause();
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("received"), static_cast<double>(tried - sender.dropped()));
    }

    void theQueueIsBoundedAndLeavesRoomForTheHost()
    {
        QSemaphore isStuck;
        QSemaphore mayGoOn;
        GameEngine engine(Sampler::info([&](const Message& message) {
            if (message.name == "stick") {
                isStuck.release();
                mayGoOn.acquire();
            }
        }));
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        const MessageSender sender = engine.messageSender("sample");
        QVERIFY(startsRunning(engine));
        engine.send("stick");
        isStuck.acquire();
        int taken = 0;
        for (int i = 0; i < 20; ++i)
            taken += sender.send(std::string(1'000'000, 'x')) ? 1 : 0;
        engine.send("own", QByteArray(1'000'000, 'x'));
        mayGoOn.release();
        QCOMPARE(taken, 8);
        QCOMPARE(sender.dropped(), 12);
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("received"), 10);
        QVERIFY(warnings.isEmpty());
        QVERIFY(sender.send(std::string(1'000'000, 'x')));
    }

    void theyAreReplayedButGetNoMarks()
    {
        const QTemporaryDir folder;
        GameEngine engine(Sampler::info());
        const MessageSender sender = engine.messageSender("sample");
        QVERIFY(startsRunning(engine));
        for (int number = 0; number < 20; ++number) {
            QVERIFY(sender.send(std::to_string(number)));
            QVERIFY(eventually([&, goal = engine.tick() + 2] { return engine.tick() >= goal; }));
        }
        engine.pause();
        QVERIFY(settles(engine));
        QCOMPARE(marksOn(engine), 0);
        engine.send("edit");
        engine.step();
        QVERIFY(settles(engine));
        QVERIFY(marksOn(engine) > 0);

        QVERIFY(engine.saveReplay(folder.filePath("run")));
        QVERIFY(engine.openReplay(folder.filePath("run")));
        engine.seek(engine.length());
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("in turn"), 20);
        QVERIFY(marksOn(engine) > 0);
        QVERIFY(marksOn(engine) < 5);
    }
};

TEST_CLASS("sender", SenderTest)
#include "tst_sender.moc"
