#include "enginecontrol.h"
#include "enginetest.h"
#include "files.h"
#include "framereader.h"
#include "games.h"
#include "probegame.h"
#include "recordingreader.h"
#include "replayfile.h"
#include "scenehash.h"
#include "timer.h"
#include "usererror.h"

#include <tickwork/gamerunner.h>

#include <QBuffer>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;
using State = GameEngine::State;

namespace {

Verification verify(const std::shared_ptr<Recording>& recording)
{
    return Verification::run(recording, [](double) { return true; });
}

void send(GameEngine& engine, const Event& event)
{
    EngineControl::of(engine).sendInput(event, Timer::now());
}

/// Plays with seeded random input and uneven load until this tick, and pauses.
bool playRandomly(GameEngine& engine, std::int64_t until)
{
    Random random(3);
    constexpr std::array keys{Key::Left, Key::Right, Key::Up, Key::Down, Key::Space};
    const bool played = eventually([&] {
        send(engine, KeyEvent{keys.at(static_cast<std::size_t>(random.below(5))), random.below(2) == 0});
        if (random.below(4) == 0)
            send(engine, PointerEvent{{random.between(-1, 1), 0}, {1, 2}});
        if (random.below(8) == 0) {
            engine.setParameter("count", random.below(50));
            engine.setParameter("spin", random.below(50));
            engine.setSettings({.ups = Rate(random.below(2) == 0 ? 300 : 450), .maxLag = 5ms, .tickCost = {0ms, 4ms}});
        }
        return engine.tick() >= until;
    });
    engine.pause();
    return played && settles(engine);
}

bool seek(GameEngine& engine, std::int64_t tick)
{
    engine.seek(tick);
    return settles(engine) && engine.tick() == tick;
}

std::uint64_t shownHash(GameEngine& engine)
{
    return hashScene(FrameReader(EngineControl::of(engine).frames()).read({}, false).value().scene);
}

std::shared_ptr<Recording> recordingOf(GameEngine& engine)
{
    return EngineControl::of(engine).recordings().recording();
}

ReplayFile readBytes(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return ReplayFile::read(buffer, games::all(), {});
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

    QByteArray saved(GameEngine& engine)
    {
        QFile file(m_path);
        return engine.saveReplay(m_path) && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("run é.twreplay");

private Q_SLOTS:
    void everyGameReplaysAndSeeks_data()
    {
        QTest::addColumn<int>("game");
        QTest::addColumn<bool>("canCopy");
        int index = 0;
        for (const GameInfo& game : games::all())
            QTest::newRow(game.id.c_str()) << index++ << true;
        QTest::newRow("cubes, without checkpoints") << 0 << false;
    }
    void everyGameReplaysAndSeeks()
    {
        QFETCH(int, game);
        QFETCH(bool, canCopy);
        GameInfo info = games::all().at(static_cast<std::size_t>(game));
        info.copy = canCopy ? info.copy : nullptr;
        GameEngine engine(info);
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setSeed(99);
        engine.start();
        QVERIFY(playRandomly(engine, 200));
        const std::int64_t length = engine.tick();

        const Verification result = verify(readBytes(saved(engine)).recording);
        QVERIFY2(result.outcome() == Verification::Outcome::Reproduces, qPrintable(result.text()));
        QCOMPARE(result.comparison.matched, length);
        for (const std::int64_t tick : std::array<std::int64_t, 6>{130, 0, 199, 64, 63, length}) {
            QVERIFY(seek(engine, tick));
            GameRunner straight = GameRunner::fromReplay(info, m_path.toStdU16String());
            straight.run(tick);
            QCOMPARE(shownHash(engine), hashScene(straight.scene()));
        }
        QCOMPARE(warnings.size(), 0);
    }

    void takingOverBranchesTheRunAndLeavesTheFile()
    {
        GameEngine first(games::breakout());
        first.start();
        QVERIFY(playRandomly(first, 150));
        const QByteArray original = saved(first);

        GameEngine engine(games::breakout());
        QVERIFY(engine.openReplay(m_path));
        QVERIFY(eventually([&] { return engine.state() == State::Paused; }));
        QCOMPARE(shownHash(engine), shownHash(first));
        QVERIFY(seek(engine, 40));
        engine.takeOver();
        QVERIFY(eventually([&] { return !engine.isReplaying(); }) && playRandomly(engine, 70));
        QCOMPARE(recordingOf(engine)->length(), engine.tick());

        QFile opened(m_path);
        QVERIFY(opened.open(QIODevice::ReadOnly));
        QCOMPARE(opened.readAll(), original);
        opened.close();
        const Verification result = verify(readBytes(saved(engine)).recording);
        QCOMPARE(result.outcome(), Verification::Outcome::Reproduces);
        QCOMPARE(result.ticks, engine.tick());
    }

    void aGameThatReadsOutsideItsTicksIsCaughtAtThatTick()
    {
        struct Leaky : IGameLogic {
            void update(const Tick& tick) override
            {
                static int outside = 0;
                seen += tick.number == 37 ? ++outside : 0;
            }
            void render(Scene& scene) const override
            {
                scene.add(Mesh::cube(), {.position = glm::vec3(static_cast<float>(seen))});
            }
            int seen = 0;
        };
        GameEngine engine(describeGame<Leaky>({.id = "leaky"}));
        engine.start();
        QVERIFY(playRandomly(engine, 60));
        VERIFY_CONTAINS(verify(recordingOf(engine)).text(), "Tick 37 is the first that differs");
        VERIFY_CONTAINS(errorOf([&] { readBytes(saved(engine)); }), "the game \"leaky\"");
    }

    void aFailedGameCanBeSavedAndRewound()
    {
        const GameInfo game = scripted({.input = [](const Input& input) {
            if (input.pressed(Key::X))
                throw std::runtime_error("the bug");
        }});
        GameEngine engine(game);
        engine.start();
        QVERIFY(eventually([&] { return engine.tick() > 2; }));
        send(engine, KeyEvent{Key::X, true});
        QVERIFY(eventually([&] { return engine.state() == State::Failed; }));
        QVERIFY(engine.saveReplay(m_path));
        GameRunner runner = GameRunner::fromReplay(game, m_path.toStdU16String());
        runner.run(runner.replayLength() - 1);
        QCOMPARE(errorOf([&] { runner.run(); }), "the bug");
        QVERIFY(seek(engine, 2));
        QVERIFY(eventually([&] { return engine.state() == State::Paused; }));
    }

    void aFileCutOrDamagedAnywhereOpensOrIsRefused()
    {
        GameEngine engine(games::cubes());
        engine.start();
        for (const int tick : {15, 30, 45}) {
            engine.resume();
            QVERIFY(playRandomly(engine, tick) && !saved(engine).isEmpty());
        }
        const QByteArray whole = saved(engine);
        std::int64_t longest = 0;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            try {
                const ReplayFile cut = readBytes(whole.first(at));
                VERIFY_CONTAINS(cut.note, "cut short");
                QVERIFY(cut.recording->length() >= std::exchange(longest, cut.recording->length()));
            } catch (const UserError&) {
                QCOMPARE(longest, 0);
            }
            QByteArray damaged = whole;
            damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
            QString note;
            const QString refusal = errorOf([&] { note = readBytes(damaged).note; });
            QVERIFY(!refusal.isEmpty() || note.contains("damaged from byte"));
        }
        QCOMPARE(longest, engine.tick());
        VERIFY_CONTAINS(errorOf([&] { readBytes(QByteArray(whole).replace(16, 1, "\4")); }), "newer Tickwork");
    }

    void aMissingOrChangedModelIsNamed()
    {
        const QString model = m_folder.filePath("shape.obj");
        Files::save(model, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        GameEngine engine(games::modelViewer());
        engine.start();
        engine.loadFile("file", model);
        QVERIFY(eventually([&] { return engine.watched("triangles") == 1; }));
        const QByteArray bytes = saved(engine);
        QCOMPARE(verify(readBytes(bytes).recording).outcome(), Verification::Outcome::Reproduces);
        Files::save(model, "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n");
        VERIFY_CONTAINS(errorOf([&] { readBytes(bytes); }), "shape.obj has changed");
        QFile::remove(model);
        VERIFY_CONTAINS(errorOf([&] { readBytes(bytes); }), "shape.obj, which the game had loaded, is missing");
    }

    void aLongRunSpoolsAndAFastOneHashesLessOften()
    {
        for (const auto& [ups, compared] : {std::pair(60, 120'000), {10'000, 12'001}}) {
            GameEngine engine(games::dummy());
            engine.setSettings({.ups = Rate(ups), .speed = LoopSettings::maxSpeed});
            EngineControl::of(engine).setLimit({.ticks = 120'000});
            engine.start();
            QVERIFY(eventually([&] { return engine.state() == State::Stopped; }));
            recordingOf(engine)->bytes().spool();
            const Verification result = verify(readBytes(saved(engine)).recording);
            // The last tick of each chunk is hashed too, and the wall clock decides where chunks end.
            QVERIFY(result.comparison.matched >= compared && result.comparison.matched <= compared + 100);
            QCOMPARE(result.text().contains("less often"), ups > 1000);
        }
    }

    void flawsInASceneAreNamed()
    {
        GameEngine engine(scripted({.render = [](Scene& scene) {
            scene.camera.position.x = 1e30F;
            scene.batch(Mesh::cube()) = {{.id = 4, .position = glm::vec3(NAN)}, {.id = 9}, {.id = 9}};
        }}));
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.start();
        QVERIFY(eventually([&] { return engine.stats().ticks > 5; }));
        QCOMPARE(warnings.size(), 3);
        VERIFY_CONTAINS(warnings[0][0].toString(), "camera");
        VERIFY_CONTAINS(warnings[1][0].toString(), "id 4");
        VERIFY_CONTAINS(warnings[2][0].toString(), "id 9");
    }

    void aRunThatEndedInRenderDoesNotVerify()
    {
        const auto tick = std::make_shared<std::int64_t>();
        GameEngine engine(scripted({.init = [=](auto&) { *tick = 0; },
                                    .update = [=](const Tick& now) { *tick = now.number; },
                                    .render =
                                        [=](Scene&) {
                                            if (*tick == 3)
                                                throw std::runtime_error("no");
                                        }}));
        const QSignalSpy failures(&engine, &GameEngine::failed);
        engine.start();
        QVERIFY(eventually([&] { return failures.size() == 1; }));
        QCOMPARE(verify(recordingOf(engine)).text(), "The game stopped in render() at tick 3: no");
    }
};

TEST_CLASS("replay", ReplayTest)
#include "tst_replay.moc"
