#include "bytes.h"
#include "enginecontrol.h"
#include "enginetest.h"
#include "files.h"
#include "probegame.h"
#include "replayfile.h"

#include <tickwork/gamerunner.h>

#include <QTemporaryDir>
#include <QThread>

using namespace tickwork;
using namespace testing;

namespace {

/// Publishes each message with the tick before it. Every tick has an effect, and raises the best score.
struct Mailbox : IGameLogic {
    void init(const Setup& setup) override { best = setup.stored.contains("best") ? setup.stored.at("best") : 0; }
    void receive(const Message& message) override
    {
        log += std::to_string(ticks) + std::string(message.name) + ' ';
        bytes += static_cast<double>(message.bytes.size());
    }
    void input(const Input& input) override { stick = input.axis(Axis::LeftX); }
    void update(const Tick& tick) override
    {
        ticks = tick.number;
        tick.effect({.name = "beat", .isMark = ticks == 2});
        tick.store("best", ++best);
    }
    void render(Scene& scene) const override
    {
        scene.watch("length", static_cast<double>(log.size()));
        scene.watch("bytes", bytes);
        scene.watch("best", best);
        scene.watch("stick", stick);
        scene.publish(log);
    }
    static GameInfo info(bool isCopyable = true)
    {
        return isCopyable ? describeCopyableGame<Mailbox>({.id = "mailbox"}) : describeGame<Mailbox>({.id = "mailbox"});
    }

    std::string log;
    std::int64_t ticks = 0;
    double bytes = 0;
    double best = 0;
    float stick = 0;
};

/// While this game renders, the host has time to act on whatever it was told too soon.
struct SlowMailbox : Mailbox {
    void render(Scene& scene) const override
    {
        QThread::msleep(50);
        Mailbox::render(scene);
    }
};

QString logOf(GameEngine& engine)
{
    return settles(engine) ? QString::fromStdString(*engine.published<std::string>()) : "never settled";
}

bool reproduces(GameEngine& engine)
{
    return Verification::run(EngineControl::of(engine).recordings().recording(), [](double) {
               return true;
           }).outcome() == Verification::Outcome::Reproduces;
}

} // namespace

/// What passes between a game and the world outside it.
class OutsideTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void messagesActWhilePausedAndStayWithTheirTick()
    {
        for (const bool isCopyable : {true, false}) {
            GameEngine engine(Mailbox::info(isCopyable));
            const QSignalSpy warnings(&engine, &GameEngine::warning);
            engine.startPaused();
            engine.send("a");
            QCOMPARE(logOf(engine), "0a ");
            engine.step();
            engine.step();
            engine.send("b");
            engine.send("b");
            QCOMPARE(logOf(engine), "0a 2b 2b ");
            QVERIFY(engine.saveReplay(m_folder.filePath("run")));
            engine.send("c");
            engine.step();
            engine.send("d");
            for (const auto& [tick, log] :
                 {std::pair(0, "0a "), {3, "0a 2b 2b 2c 3d "}, {1, "0a "}, {2, "0a 2b 2b 2c "}}) {
                engine.seek(tick);
                QCOMPARE(logOf(engine), log);
            }
            engine.takeOverPaused();
            engine.send("e");
            engine.step();
            engine.seek(0);
            engine.seek(3);
            QCOMPARE(logOf(engine), "0a 2b 2b 2c 2e ");
            QVERIFY(reproduces(engine));

            QVERIFY(engine.openReplay(m_folder.filePath("run")));
            QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Paused; }));
            QCOMPARE(*engine.published<std::string>(), "0a 2b 2b ");
            QVERIFY(warnings.isEmpty());
        }
    }

    void aReplayShowsItsLastMessagesBeforeItSaysPaused()
    {
        GameEngine engine(describeGame<SlowMailbox>({.id = "mailbox"}));
        engine.startPaused();
        engine.step();
        engine.send("last");
        QVERIFY(settles(engine) && engine.saveReplay(m_folder.filePath("last")));
        std::optional<std::string> shown;
        connect(&engine, &GameEngine::stateChanged, this, [&](GameEngine::State state) {
            if (state == GameEngine::State::Paused)
                shown = *engine.published<std::string>();
        });
        QVERIFY(engine.openReplay(m_folder.filePath("last")) && eventually([&] { return shown.has_value(); }));
        QCOMPARE(QString::fromStdString(shown.value_or("")), "1last ");
    }

    void aReplayThatLacksAFileShowsTheTickWhereItRests()
    {
        // The file is there when the replay is opened, and gone once its game has started.
        const QString level = m_folder.filePath("lost level");
        const auto ticks = std::make_shared<std::int64_t>();
        GameEngine engine(scripted({.init =
                                        [=](const Setup& /*setup*/) {
                                            *ticks = 0;
                                            QFile::remove(level);
                                        },
                                    .update = [=](const Tick& tick) { *ticks = tick.number; },
                                    .render = [=](Scene& scene) { scene.publish(*ticks); }},
                                   {{.name = "level", .kind = Parameter::Kind::File, .load = [](const auto& path) {
                                         return LoadResult{std::filesystem::file_size(path)};
                                     }}}));
        engine.startPaused();
        for (int i = 0; i < 5; ++i)
            engine.step();
        QVERIFY(settles(engine));
        Files::save(level, "1234");
        QVERIFY(engine.loadFile("level", level) && settles(engine));
        engine.step();
        QVERIFY(settles(engine) && engine.saveReplay(m_folder.filePath("lost")));

        const QSignalSpy warnings(&engine, &GameEngine::warning);
        // At this speed most ticks are not rendered.
        engine.setSettings({.speed = LoopSettings::maxSpeed});
        QVERIFY(engine.openReplay(m_folder.filePath("lost")));
        QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Paused; }) && !warnings.isEmpty());
        VERIFY_CONTAINS(warnings.back()[0].toString(), "past tick 5");
        QCOMPARE(*engine.published<std::int64_t>(), 5);
    }

    void anyMixOfMessagesSeeksAndTakeOversReplaysAlike()
    {
        GameEngine engine(Mailbox::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.startPaused();
        Random random(5);
        // What the log should be at each tick, with that tick's messages.
        QStringList logs{""};
        for (int action = 0; action < 1500; ++action) {
            if (const int choice = random.below(100); choice < 45) {
                engine.step();
                logs << logs.back();
            } else if (choice < 98) {
                engine.send("m", QByteArray(random.below(3) * 7000, 'x'));
                logs.back() += QString::number(logs.size() - 1) + "m ";
            } else {
                logs.resize(std::max<qsizetype>(logs.size() - random.below(20), 1));
                engine.seek(logs.size() - 1);
                engine.takeOverPaused();
            }
        }
        QCOMPARE(logOf(engine), logs.back());
        QVERIFY(engine.saveReplay(m_folder.filePath("mix")) && engine.openReplay(m_folder.filePath("mix")));
        for (int seek = 0; seek < 60; ++seek) {
            const int tick =
                seek == 0 ? static_cast<int>(logs.size() - 1) : random.below(static_cast<int>(logs.size()));
            engine.seek(tick);
            QCOMPARE(logOf(engine), logs[tick]);
        }
        QVERIFY(reproduces(engine) && warnings.isEmpty());
    }

    void theLargestMessagesAreKeptAndOthersRefused()
    {
        GameEngine engine(Mailbox::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.send("early");
        engine.startPaused();
        for (int i = 0; i < 6; ++i)
            engine.send("big", QByteArray(Message::maxBytes, 'x'));
        engine.send("bigger", QByteArray(Message::maxBytes + 1, 'x'));
        engine.step();
        QVERIFY(settles(engine) && engine.saveReplay(m_folder.filePath("big")) &&
                engine.openReplay(m_folder.filePath("big")));
        engine.seek(1);
        engine.send("late");
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("bytes"), 6.0 * Message::maxBytes);
        QCOMPARE(warnings.size(), 3);
        VERIFY_CONTAINS(warnings[0][0].toString(), "no game is running");
        VERIFY_CONTAINS(warnings[1][0].toString(), "1 MB");
        VERIFY_CONTAINS(warnings[2][0].toString(), "Take over");
    }

    void effectsComeOnceAndOnlyFromTicksThatAreWatched()
    {
        GameEngine engine(Mailbox::info());
        const QSignalSpy effects(&engine, &GameEngine::effect);
        engine.setSettings({.ups = Rate(200), .prediction = true});
        engine.start();
        QVERIFY(ranTicks(engine, 20));
        engine.pause();
        QVERIFY(settles(engine));
        const std::int64_t length = engine.tick();
        QCOMPARE(effects.size(), length);
        for (qsizetype i = 0; i < effects.size(); ++i)
            QCOMPARE(effects[i][2].toLongLong(), i + 1);

        const QFuture<Verification> check = EngineControl::of(engine).verify();
        engine.seek(0);
        engine.seek(length - 2);
        QVERIFY(settles(engine) && check.result().outcome() == Verification::Outcome::Reproduces);
        QCOMPARE(effects.size(), length);
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(effects.size(), length + 1);
    }

    void marksAreSavedAndGoWithTheirTicks()
    {
        GameEngine engine(Mailbox::info());
        const auto marks = [&] { return EngineControl::of(engine).recordings().recording()->marks(100); };
        engine.startPaused();
        for (int i = 0; i < 4; ++i)
            engine.step();
        QVERIFY(settles(engine) && engine.saveReplay(m_folder.filePath("marks")) &&
                engine.openReplay(m_folder.filePath("marks")));
        QCOMPARE(marks().size(), 1U);
        QCOMPARE(marks().at(25).name, "beat");
        engine.seek(1);
        engine.takeOverPaused();
        QVERIFY(settles(engine) && marks().empty());
    }

    void storedValuesOutliveARunAndReplaysWriteNone()
    {
        GameEngine engine(Mailbox::info());
        engine.setStored({{"best", 10}});
        for (const double best : {11, 12}) {
            engine.startPaused();
            engine.step();
            QVERIFY(settles(engine));
            QCOMPARE(engine.stored().at("best"), best);
        }
        QVERIFY(engine.saveReplay(m_folder.filePath("best")));
        engine.setStored({{"best", 99}});
        QVERIFY(engine.openReplay(m_folder.filePath("best")));
        engine.seek(0);
        engine.step();
        engine.takeOverPaused();
        engine.step();
        QVERIFY(settles(engine) && reproduces(engine));
        QCOMPARE(engine.watched("best"), 13);
        QCOMPARE(engine.stored().at("best"), 99);
    }

    void anAxisHoldsAcrossStartsAndTakeOvers()
    {
        GameEngine engine(Mailbox::info());
        engine.setAxis(Axis::LeftX, 7);
        engine.startPaused();
        engine.step();
        engine.step();
        engine.seek(0);
        engine.setAxis(Axis::LeftX, -0.5F);
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("stick"), 1);
        engine.takeOverPaused();
        engine.step();
        QVERIFY(settles(engine));
        QCOMPARE(engine.watched("stick"), -0.5);
    }

    void recordingCanBeOff()
    {
        GameEngine engine(Mailbox::info());
        const QSignalSpy warnings(&engine, &GameEngine::warning);
        engine.setRecording(false);
        engine.startPaused();
        engine.step();
        engine.send("a");
        engine.seek(0);
        QCOMPARE(logOf(engine), "1a ");
        QVERIFY(engine.tick() == 1 && engine.length() == 0 && !engine.saveReplay(m_folder.filePath("none")));
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0][0].toString(), "Recording is off");
    }

    void aDefaultFileIsLoadedBeforeTheStart()
    {
        Files::save(m_folder.filePath("level"), "1234");
        const GameInfo game =
            scripted({.init =
                          [](const Setup& setup) {
                              if (!setup.parameters.file<std::uintmax_t>("level"))
                                  throw std::runtime_error("no level");
                          }},
                     {{.name = "level",
                       .kind = Parameter::Kind::File,
                       .load = [](const auto& path) { return LoadResult{std::filesystem::file_size(path)}; },
                       .defaultPath = m_folder.filePath("level").toStdString()}});
        QCOMPARE(errorOf([&] { GameRunner runner(game); }), QString());
        GameEngine engine(game);
        engine.start();
        QVERIFY(ranTicks(engine, 1));
    }

    void anUnknownEntryIsSkipped()
    {
        std::string entries;
        ByteWriter writer(entries);
        writer.count(1 << 3 | 7);
        writer.count(900);
        writer.text("from a later release");
        ReplayFormat::addMessage(entries, 1, {"a", {}});
        const std::string bytes = ReplayFormat::beginning(Mailbox::info(), {}) +
                                  ReplayFormat::chunkBlock(0, 2, entries) + ReplayFormat::endBlock({});
        Files::save(m_folder.filePath("later"), QByteArray::fromStdString(bytes));
        GameRunner runner = GameRunner::fromReplay(Mailbox::info(), m_folder.filePath("later").toStdString());
        runner.run(2);
        QCOMPARE(std::any_cast<std::string>(*runner.scene().published()), "2a ");
    }
};

TEST_CLASS("outside", OutsideTest)
#include "tst_outside.moc"
