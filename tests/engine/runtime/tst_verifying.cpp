#include "copygames.h"
#include "enginecontrol.h"
#include "enginetest.h"
#include "inputscript.h"
#include "playthrough.h"
#include "probegame.h"
#include "replayfile.h"

#include <QBuffer>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;
using Outcome = Verification::Outcome;
using Cause = Verification::Cause;

class VerifyingTest : public QObject {
    Q_OBJECT

    /// A game with no picture, whose values are a function of its tick.
    static GameInfo watching(const std::function<void(const Tick&)>& watch) { return scripted({.update = watch}); }
    static void watchBoth(const Tick& tick)
    {
        tick.watch("x", static_cast<double>(tick.number));
        tick.watch("y", static_cast<double>(-tick.number));
    }
    static void watchX(const Tick& tick) { tick.watch("x", static_cast<double>(tick.number)); }

    /// With a chunk for every 50 ticks.
    static void play(Playthrough& run, Recording& recording, int ticks)
    {
        for (std::vector<StampedEvent> events; ticks > 0; --ticks) {
            run.step(events);
            run.finishTick(nullptr, 30);
            if (run.tick() % 50 == 0)
                recording.seal(Recording::Urgency::Now);
        }
    }
    static QByteArray bytesOf(Recording& recording)
    {
        recording.seal(Recording::Urgency::Now);
        return QByteArray::fromStdString(recording.bytes().read(0, recording.bytes().size()) +
                                         ReplayFormat::endBlock(std::nullopt));
    }
    static QByteArray record(const GameInfo& game, int ticks)
    {
        const auto recording = std::make_shared<Recording>(std::make_shared<const GameInfo>(game), StartState{});
        Playthrough run(RecordingWriter(recording), false, nullptr, [](auto&) {});
        play(run, *recording, ticks);
        run.finish();
        return bytesOf(*recording);
    }
    static std::shared_ptr<Recording> open(QByteArray bytes, const GameInfo& game)
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return ReplayFile::read(buffer, {game}, {}).recording;
    }
    static Verification check(const QByteArray& bytes, const GameInfo& game)
    {
        return Verification::run(open(bytes, game), [](double) { return true; });
    }

private Q_SLOTS:
    void nothingComparedIsNoPass()
    {
        const GameInfo game = watching(watchX);
        QCOMPARE(check(record(game, 0), game).outcome(), Outcome::Unchecked);
        QCOMPARE(check(record(scripted({}), 20), scripted({})).outcome(), Outcome::Unchecked);
        const auto renamed = [](const Tick& tick) { tick.watch("z", 1); };
        QCOMPARE(check(record(game, 20), watching(renamed)).outcome(), Outcome::Unchecked);

        const QByteArray unhashed = bytesOf(*InputScript{std::make_shared<const GameInfo>(game), {}, {}, 20}.record());
        QCOMPARE(check(unhashed, game).outcome(), Outcome::Unchecked);
        int outside = 0;
        const Verification dice = check(unhashed, watching([&](const Tick& tick) { tick.watch("x", ++outside); }));
        QCOMPARE(dice.cause, Cause::HiddenState);
        VERIFY_CONTAINS(dice.text(), "Two runs differ at tick 1: x is 21, and was 1.");
    }

    void aFaultyCopyIsNamed_data()
    {
        QTest::addColumn<GameInfo>("game");
        QTest::addColumn<QString>("words");
        using namespace copied;
        QTest::newRow("shares") << info<Shares<1>>() << "copy shares state";
        QTest::newRow("shares late") << info<Shares<900>>() << "copy shares state";
        QTest::newRow("shares unseen") << info<SharesUnseen>() << "shares state";
        QTest::newRow("raw pointer") << info<OwnsRawPointer>() << "copy shares state";
        QTest::newRow("forgets") << info<Forgets>() << "copy forgets some state";
        QTest::newRow("forgets unseen") << info<ForgetsUnseen>() << "forgets some";
        QTest::newRow("points") << info<PointsIntoOriginal>() << "copy points into the original";
        QTest::newRow("throws") << info<ThrowsInCopy>() << "threw an exception where the original did not";
    }
    void aFaultyCopyIsNamed()
    {
        QFETCH(GameInfo, game);
        QFETCH(QString, words);
        const Verification result = check(record(game, 1000), game);
        QCOMPARE(result.cause, Cause::FaultyCopy);
        VERIFY_CONTAINS(result.text(), words);
    }

    void aSoundCopyIsCheckedAllThroughTheRun()
    {
        const Verification result = check(record(copied::info<copied::Sound>(), 1000), copied::info<copied::Sound>());
        QCOMPARE(result.outcome(), Outcome::Reproduces);
        QCOMPARE(result.comparison.matched, 1000);
        QVERIFY(result.copiesChecked > 30);
    }

    void aRenderThatChangesTheGameIsNamed()
    {
        struct Counts : copied::Sound {
            void render(Scene& scene) const override { scene.watch("drawn", ++drawn); }
            mutable int drawn = 0;
        };
        // Rendering this twice does no harm, but skipping it does.
        struct Caches : IGameLogic {
            void update(const Tick& /*tick*/) override { age = cached + 1; }
            void render(Scene& scene) const override { scene.watch("age", cached = age); }
            int age = 0;
            mutable int cached = 0;
        };
        for (const GameInfo& game : {copied::info<Counts>(), copied::info<Caches>(), describeGame<Caches>({})}) {
            const Verification result = check(record(game, 30), game);
            QCOMPARE(result.cause, Cause::ImpureRender);
            VERIFY_CONTAINS(result.text(), "render() changes the game");
        }
    }

    void aValueMayBeAddedOrRemoved()
    {
        const Verification added = check(record(watching(watchX), 120), watching(watchBoth));
        QCOMPARE(added.outcome(), Outcome::Reproduces);
        VERIFY_CONTAINS(added.text(), "not in the recording, so they were not compared: \"y\"");
        const Verification removed = check(record(watching(watchBoth), 120), watching(watchX));
        QCOMPARE(removed.outcome(), Outcome::Reproduces);
        QCOMPARE(removed.comparison.matched, 120);
        VERIFY_CONTAINS(removed.text(), "no longer watches these values, so they were not compared: \"y\"");
    }

    void aValueThatChangesForOneTickStillFails()
    {
        const auto wrongX = [](const Tick& tick) {
            tick.watch("x", tick.number == 70 ? 0 : static_cast<double>(tick.number));
        };
        const auto andY = [&](const Tick& tick) {
            wrongX(tick);
            tick.watch("y", 0);
        };
        QCOMPARE(check(record(watching(watchX), 120), watching(andY)).comparison.difference.value().tick, 70);
        // With a value removed, only the chunk is known.
        const auto difference = check(record(watching(watchBoth), 120), watching(wrongX)).comparison.difference.value();
        QCOMPARE(difference.lastMatch, 50);
        QCOMPARE(difference.tick, 100);
    }

    void aValueThatComesLaterThanItDidIsNotRemoved()
    {
        const auto from = [](int first) {
            return watching([first](const Tick& tick) {
                watchX(tick);
                if (tick.number >= first)
                    tick.watch("hit", 1);
            });
        };
        for (const int first : {25, 30, 110})
            QCOMPARE(check(record(from(20), 120), from(first)).comparison.difference.value().tick, 20);
        QCOMPARE(check(record(from(20), 120), from(10)).comparison.difference.value().tick, 10);
    }

    void aValueThatASeekHasSkippedIsNotTakenToBeRemoved()
    {
        const auto nowAndThen = [](const Tick& tick) {
            if (tick.number == 10 || tick.number == 170)
                tick.watch("hit", 1);
        };
        const auto andX = [&](const Tick& tick) {
            nowAndThen(tick);
            watchX(tick);
        };
        ReplayCursor replay(open(record(watching(andX), 200), watching(nowAndThen)));
        while (!replay.isAtEnd()) {
            replay.step();
            if (replay.tick() > 60)
                replay.compare();
        }
        QVERIFY(!replay.comparison().difference);
        QCOMPARE(replay.comparison().lastMatch, 200);
    }

    void namesPastTheLimitAreStillCompared()
    {
        const auto many = [](double last) {
            return watching([last](const Tick& tick) {
                for (int i = 0; i < 1100; ++i)
                    tick.watch(std::to_string(i), i == 1099 ? last : 0);
            });
        };
        QCOMPARE(check(record(many(1), 3), many(1)).outcome(), Outcome::Reproduces);
        QCOMPARE(check(record(many(1), 3), many(2)).outcome(), Outcome::Differs);
    }

    void aTakeOverInALaterBuildVerifiesInBoth()
    {
        const std::shared_ptr<Recording> recording = open(record(watching(watchX), 120), watching(watchBoth));
        QStringList warnings;
        Playthrough run(RecordingWriter(recording), true, nullptr, [&](const QString& text) { warnings << text; });
        play(run, *recording, 70);
        run.takeOver();
        play(run, *recording, 60);
        QCOMPARE(warnings, QStringList());
        for (const GameInfo& game : {watching(watchX), watching(watchBoth)})
            QCOMPARE(check(bytesOf(*recording), game).comparison.matched, 130);
    }

    void theBuildIsBlamedOnlyIfItChanged()
    {
        Verification result =
            check(record(watching(watchX), 5), watching([](const Tick& tick) { tick.watch("x", 0); }));
        QCOMPARE(result.cause, Cause::Changed);
        VERIFY_CONTAINS(result.text(), "This same program recorded it");
        ++result.recordedBy.value().program;
        QVERIFY(result.text().endsWith("Another build of the program recorded this, so the game may have changed."));
        result.recordedBy = {BuildIdentity::ofThisProgram().program, "plan9 4 mips"};
        VERIFY_CONTAINS(result.text(), "each other. It was recorded on plan9 4 mips, and this is ");
    }

    void theLastTickIsHashedHoweverARunIsSaved()
    {
        const QTemporaryDir folder;
        const GameInfo game = copied::info<copied::Sound>();
        GameEngine engine(game);
        engine.setSettings({.ups = Rate(9973)});
        engine.start();
        const auto endsWithHash = [&] {
            if (!engine.saveReplay(folder.filePath("run")))
                return false;
            ReplayCursor replay(ReplayFile::open(folder.filePath("run"), {game}).recording);
            return replay.isHashed(replay.length());
        };
        for (int round = 0; round < 5; ++round) {
            QVERIFY(ranTicks(engine, 25));
            QVERIFY(endsWithHash());
            engine.pause();
            QVERIFY(settles(engine));
            QVERIFY(endsWithHash());
            engine.step();
            QVERIFY(settles(engine));
            QVERIFY(endsWithHash());
            engine.resume();
        }
        QVERIFY(ranTicks(engine, 25));
        engine.stop();
        QVERIFY(endsWithHash());
    }
};

TEST_CLASS("verifying", VerifyingTest)
#include "tst_verifying.moc"
