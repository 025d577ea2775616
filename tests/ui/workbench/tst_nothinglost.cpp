#include "bench.h"
#include "playerwindow.h"
#include "runcommand.h"

#include <tickwork/gamerunner.h>

#include <QAbstractButton>

#include <set>

using namespace tickwork;
using namespace testing;

namespace {

/// Each tick puts out a digest of all input so far, which names that tick of that run. T throws, and Q quits.
struct Diarist : IGameLogic {
    static GameInfo info(const std::string& id)
    {
        return describeCopyableGame<Diarist>({.id = id, .parameters = {{.name = "mood", .maximum = 9}}});
    }
    void note(std::uint64_t value) { digest = Random(digest + value).next(); }
    void receive(const Message& message) override { note(std::hash<std::string_view>()(message.bytes)); }
    void input(const Input& input) override
    {
        if (input.pressed(Key::T) > 0)
            throw std::runtime_error("on purpose");
        note(input.held(Key::A) ? 1 : 2);
        quits = input.pressed(Key::Q) > 0;
    }
    void update(const Tick& tick) override
    {
        tick.effect({.bytes = std::to_string(digest)});
        if (quits)
            tick.quit();
    }
    void render(Scene& /*scene*/) const override {}

    std::uint64_t digest = 0;
    bool quits = false;
};

enum class FrontEnd { Workbench, Player, Headless };

/// One user of one program, who starts it again and again, and acts at random.
class RandomUser {
public:
    explicit RandomUser(std::uint64_t seed) : m_random(seed), m_program("user" + QString::number(seed)) {}

    /// Beyond this, the folder may drop a run.
    bool isNearLimit() const { return runs().size() + 3 >= KeptRuns::newestRuns; }
    std::vector<KeptRuns::Entry> runs() const { return KeptRuns::ofProgram(m_program).entries(); }

    void use(FrontEnd frontEnd)
    {
        int argc = 0;
        const Invocation invocation{.argc = argc,
                                    .argv = nullptr,
                                    .games = games,
                                    .isPlayer = frontEnd == FrontEnd::Player,
                                    .program = m_program,
                                    .arguments = chooseArguments(frontEnd)};
        RunCommand command(invocation, RunOptions::parse(invocation, false).value(), std::nullopt);
        RunController& run = command.controller();
        QObject::connect(&run.engine(), &GameEngine::effect,
                         [this](const QString&, const QByteArray& bytes) { played.insert(bytes.toStdString()); });
        std::optional<WorkbenchWindow> workbench;
        std::optional<PlayerWindow> player;
        if (frontEnd == FrontEnd::Workbench)
            workbench.emplace(run, command.saved(), WorkbenchWindow::Options{}).show();
        else if (frontEnd == FrontEnd::Player)
            player.emplace(run, ViewKind::Widget, std::nullopt).show();

        QTimer hand;
        hand.callOnTimeout([&, left = workbench ? 60 : 15]() mutable {
            if (--left < 0 || isNearLimit())
                return QCoreApplication::exit();
            play(run.engine());
            if (workbench)
                useWorkbench(*workbench, run);
            else if (player && run.engine().state() == GameEngine::State::Failed)
                Q_EMIT player->findChild<MessageBar*>()->restartRequested();
            else if (!player)
                useHost(run.engine());
        });
        hand.start(8);
        command.execute();
    }

    const std::vector<GameInfo> games{Diarist::info("first"), Diarist::info("second")};
    std::set<std::string> played;

private:
    QString anyRun()
    {
        const std::vector<KeptRuns::Entry> all = runs();
        return all.empty() ? QString() : all[m_random.below(static_cast<std::uint32_t>(all.size()))].file.filePath();
    }

    QStringList chooseArguments(FrontEnd frontEnd)
    {
        QStringList arguments = frontEnd == FrontEnd::Headless ? QStringList{"--headless"} : QStringList();
        if (const QString replay = anyRun(); !replay.isEmpty() && m_random.below(3) == 0)
            return arguments << replay << "--take-over"
                             << "--seek=0"
                             << "--duration=60";
        return arguments << "--ups=500" << (m_random.below(2) == 0 ? "--game=first" : "--game=second");
    }

    void play(GameEngine& engine)
    {
        if (!engine.isReplaying() && engine.state() != GameEngine::State::Failed)
            engine.send("note", QByteArray::number(qulonglong{m_random.next()}));
        engine.setKey(Key::A, m_random.below(2) == 0);
        engine.setKey(Key::T, m_random.below(25) == 0);
        engine.setKey(Key::Q, m_random.below(80) == 0);
    }

    /// What a program's `prepare` could do with its engine.
    void useHost(GameEngine& engine)
    {
        const std::uint32_t choice = m_random.below(8);
        if (choice == 0) {
            engine.start();
        } else if (choice == 1) {
            engine.seek(engine.length() / 2);
            engine.takeOver();
        }
    }

    void useWorkbench(WorkbenchWindow& window, RunController& run)
    {
        const auto trigger = [&](const char* name) { window.findChild<QAction*>(name)->trigger(); };
        const auto click = [&](const QString& name) { window.findChild<QAbstractButton*>(name)->click(); };
        const std::vector<std::function<void()>> actions{
            [&] { trigger("pause"); },
            [&] { trigger("step"); },
            [&] { trigger("step-back"); },
            [&] { trigger("take-over"); },
            [&] { trigger("take-over"); },
            [&] { trigger("restart"); },
            [&] { trigger("repeat-from"); },
            [&] { trigger("check-determinism"); },
            [&] { trigger(m_random.below(2) == 0 ? "game-first" : "game-second"); },
            [&] { run.control().seek(run.engine().length() / 3); },
            [&] { run.openFile(anyRun()); },
            [&] { Bench::type(*window.findChild<QLineEdit*>("parameter-mood"), QString::number(m_random.below(9))); },
            [&] { click("guide-" + QString::number(1 + m_random.below(10))); },
            [&] { window.dockLayout().dock("guide").show(), click("guide-leave"); }};
        // In between, the game is given time to run.
        const std::uint32_t choice = m_random.below(static_cast<std::uint32_t>(actions.size() * 2));
        choice < actions.size() ? actions[choice]() : run.control().resume();
    }

    Random m_random;
    QString m_program;
};

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// LOST_SEEDS asks for a longer run.
    void everyTickThatWasPlayedIsInAFile()
    {
        std::size_t playedInAll = 0;
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("LOST_SEEDS"), 9); ++seed) {
            RandomUser user(static_cast<std::uint64_t>(seed));
            for (int start = seed; start < seed + 6 && !user.isNearLimit(); ++start)
                user.use(static_cast<FrontEnd>(start % 3));

            playedInAll += user.played.size();
            for (const KeptRuns::Entry& entry : user.runs()) {
                const bool isFirst = entry.file.fileName().startsWith("run-first");
                GameRunner runner =
                    GameRunner::fromReplay(user.games[isFirst ? 0 : 1], entry.file.filesystemFilePath());
                errorOf([&] { runner.run(runner.replayLength()); });
                for (const Effect& effect : runner.takeEffects())
                    user.played.erase(effect.bytes);
            }
            QVERIFY2(user.played.empty(),
                     qPrintable(QString("Seed %1 lost %2 ticks").arg(seed).arg(user.played.size())));
        }
        QVERIFY(playedInAll > 100);
    }
};

GUI_TEST_CLASS("nothinglost", NothingLostTest)
#include "tst_nothinglost.moc"
