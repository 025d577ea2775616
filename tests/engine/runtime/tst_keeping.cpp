#include "checkpoints.h"
#include "enginecontrol.h"
#include "enginetest.h"
#include "files.h"
#include "probegame.h"
#include "replayfile.h"
#include "timer.h"

#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif
#include <thread>

using namespace tickwork;
using namespace testing;

namespace {

/// Holds on to its file, as a game holds a level.
struct Reader : IGameLogic {
    void update(const Tick& tick) override { level = tick.parameters.file<std::shared_ptr<int>>("level"); }
    void render(Scene& /*scene*/) const override {}

    std::shared_ptr<const std::shared_ptr<int>> level;
};

/// Makes a new texture of 16 MB now and then.
struct Painter : IGameLogic {
    void update(const Tick& tick) override
    {
        if (tick.number % 64 == 1)
            texture = Texture::create(2048, 2048, std::vector<std::uint8_t>(16 << 20, 1));
    }
    void render(Scene& scene) const override { scene.add(Mesh::cube(), {}, {texture}); }

    TexturePtr texture;
};

void advance(GameEngine& engine, int ticks)
{
    for (; ticks > 0; --ticks)
        engine.step();
}

} // namespace

/// What a run keeps, and what it lets go of.
class KeepingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// Each loaded file holds a share of this.
    std::shared_ptr<int> m_token = std::make_shared<int>();

    GameInfo readerGame(bool isCopyable) const
    {
        const auto load = [token = std::weak_ptr(m_token)](const std::filesystem::path&) {
            if (QThread::currentThread()->objectName() == "GAME_LOOP_THREAD")
                throw std::runtime_error("on the loop thread");
            return LoadResult{token.lock()};
        };
        const GameInfo info{.id = "reader",
                            .parameters = {{.name = "level", .kind = Parameter::Kind::File, .load = load}}};
        return isCopyable ? describeCopyableGame<Reader>(info) : describeGame<Reader>(info);
    }

    bool loadAndAdvance(GameEngine& engine, const QString& name, std::int64_t size) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || !file.resize(size) || !engine.loadFile("level", file.fileName()) ||
            !settles(engine))
            return false;
        advance(engine, 130);
        return settles(engine);
    }

private Q_SLOTS:
    void aSeekSucceedsOrIsRefusedWhenAFileHasMoved()
    {
        for (const std::int64_t size : {std::int64_t{10}, RecordedFiles::mostKeptBytes + 1}) {
            GameEngine engine(readerGame(false));
            const QSignalSpy warnings(&engine, &GameEngine::warning);
            engine.startPaused();
            QVERIFY(loadAndAdvance(engine, "first", size) && loadAndAdvance(engine, "second", size));
            QFile::remove(m_folder.filePath("second"));
            for (const int tick : {259, 100, 260}) {
                engine.seek(tick);
                QVERIFY(settles(engine) && engine.tick() == tick && warnings.isEmpty());
            }

            QFile::remove(m_folder.filePath("first"));
            engine.seek(259);
            QVERIFY(settles(engine));
            QCOMPARE(engine.tick(), size == 10 ? 259 : 260);
            QCOMPARE(warnings.size(), size == 10 ? 0 : 1);
            engine.resume();
            QVERIFY(eventually([&] { return engine.tick() > 262; }));
        }
    }

    void checkpointsLetGoOfOldFiles()
    {
        GameEngine engine(readerGame(true));
        engine.startPaused();
        for (int i = 0; i < 4; ++i)
            QVERIFY(loadAndAdvance(engine, QString::number(i), RecordedFiles::mostKeptBytes + 1));
        QVERIFY(eventually([&] { return m_token.use_count() == 2; }));
    }

    void checkpointsCountTheirTextures()
    {
        GameSession session(std::make_shared<const GameInfo>(describeCopyableGame<Painter>({})), {});
        Checkpoints checkpoints;
        Scene scene;
        std::vector<std::weak_ptr<const Texture>> textures;
        while (textures.size() < 20) {
            session.step();
            checkpoints.offer(
                session,
                [&]() -> const Scene& {
                    session.render(scene);
                    textures.push_back(scene.batches().front().material.texture);
                    return scene;
                },
                std::nullopt);
        }
        const auto alive =
            std::count_if(textures.begin(), textures.end(), [](const auto& each) { return !each.expired(); });
        QVERIFY(alive > 4 && (alive - 1) * (16 << 20) <= Checkpoints::budgetBytes);
    }

    void bytesSurviveATemporaryFileThatFills()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs calls that only POSIX has.");
#else
        ByteStore store;
        std::string whole;
        const auto append = [&] {
            const std::string bytes(300'000, static_cast<char>(whole.size() % 251));
            store.append(bytes);
            whole += bytes;
            return store.spool();
        };
        QVERIFY(!append());
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{400'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString problem = append().value_or("");
        append();
        const std::string read = store.read(0, store.size());
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(problem, "File too large");
        QVERIFY(read == whole);
#endif
    }

    void savingOntoTheFileThatIsBeingRecordedIsRefused()
    {
        GameEngine engine(scripted({}));
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        EngineControl::of(engine).recordings().setPath(m_folder.filePath("live"));
        engine.start();
        QVERIFY(!engine.saveReplay(m_folder.filePath("live")));
        VERIFY_CONTAINS(warnings.at(0).at(0).toString(), "being recorded");
    }

    void aStretchRepeatsUntilATakeOver()
    {
        GameEngine engine(scripted({.update = [](const Tick& tick) { tick.effect({}); }}));
        const QSignalSpy effects(&engine, &GameEngine::effect);
        engine.setSettings({.ups = Rate(500)});
        engine.startPaused();
        advance(engine, 10);
        EngineControl::of(engine).setRepeat(Stretch{7, 10});
        engine.resume();
        QVERIFY(eventually([&] { return effects.size() > 20; }));
        for (int i = 10; i < 20; ++i)
            QCOMPARE(effects[i][2].toInt(), 8 + (i - 10) % 3);
        engine.takeOver();
        QVERIFY(eventually([&] { return engine.tick() > 20; }));
    }

    void theLedgerAgreesWithTheClock()
    {
        GameEngine engine(scripted(
            {.update = [](const Tick& tick) { std::this_thread::sleep_for(tick.number == 5 ? 200ms : 0ms); }}));
        engine.setSettings({.ups = Rate(200), .maxLag = 20ms});
        engine.start();
        QVERIFY(ranTicks(engine, 1));
        // Each reading lies between two looks at the clock, so this holds however slow the machine is.
        const auto read = [&] {
            const WallTime before = Timer::now();
            const LoopStats stats = engine.stats();
            return std::tuple(before, stats.simulated + stats.owed + stats.lost, stats.running, Timer::now());
        };
        const auto [beforeFirst, firstSum, firstRunning, afterFirst] = read();
        QVERIFY(ranTicks(engine, 30));
        const auto [beforeLast, lastSum, lastRunning, afterLast] = read();
        QVERIFY(engine.stats().lost > 0ns);
        for (const Nanos counted : {lastSum - firstSum, lastRunning - firstRunning})
            QVERIFY(counted >= beforeLast - afterFirst - 1us && counted <= afterLast - beforeFirst + 1us);
    }
};

TEST_CLASS("keeping", KeepingTest)
#include "tst_keeping.moc"
