#include "commands.h"
#include "displayloss.h"
#include "guiapplication.h"
#include "logsalone.h"
#include "opening.h"
#include "patiently.h"
#include "pictures.h"
#include "playerwindow.h"
#include "portsof.h"
#include "system.h"
#include "timer.h"
#include "tracestream.h"
#include "valuetable.h"
#include "watchhandover.h"
#include "workbenchwindow.h"

#include <QJsonDocument>
#include <QTimer>

namespace tickwork {

namespace {

/// One run of a game, with or without a window, from its options to its files.
class GameRun : public QObject {
public:
    GameRun(const Invocation& invocation, const RunOptions& options, SavedSettings& saved, const LoopSettings& settings)
        : m_invocation(invocation), m_options(options), m_engine(*options.game)
    {
        connect(&m_engine, &GameEngine::warning, this, [this](const QString& text) { m_invocation.complain(text); });
        connect(&m_engine, &GameEngine::failed, this, &GameRun::noteFailure);
        connect(&m_ports.game, &GamePort::reachedLimit, this, &GameRun::quit);
        connect(&m_watchdog, &QTimer::timeout, this, &GameRun::checkForEnd);

        m_engine.setSettings(settings);
        m_ports.game.setLimit(options.limit);
        if (options.seed)
            m_engine.setSeed(*options.seed);
        if (!options.headless && invocation.options.player) {
            m_player.emplace(m_engine, m_ports.game, options.viewKind.value_or(ViewKind::Widget), options.viewSize);
            m_player->view().setRenderer(invocation.options.renderer);
            connect(&*m_player, &PlayerWindow::closed, this, &GameRun::quit);
        } else if (!options.headless) {
            m_window.emplace(
                m_engine, m_ports, invocation.games, saved,
                WorkbenchWindow::Options{options.viewSize, options.viewAlone, options.viewKind, options.theme});
            m_window->view().setRenderer(invocation.options.renderer);
            connect(&*m_window, &WorkbenchWindow::closed, this, &GameRun::quit);
            if (const QSize size = m_window->view().size(); size != options.viewSize.value_or(size))
                invocation.complain(CommandLine::tr("--size: the docks make the view %1x%2. Add --no-docks.")
                                        .arg(size.width())
                                        .arg(size.height()));
        }
        saved.keepStoredValues(m_ports.game);
        if (!invocation.options.player)
            saved.applyParameters(m_engine);
        for (const auto& [name, value] : options.numbers)
            m_engine.setParameter(name, value);
        for (const auto& [name, path] : options.files)
            m_engine.loadFile(name, path);
        if (invocation.options.prepare)
            invocation.options.prepare(m_engine);
    }

    int execute(const QStringList& earlyWarnings, const Opening& opening, const std::optional<HandoverFolder>& handover,
                LogsAlone* logs)
    {
        m_ports.recordings.keeper().setPath(m_options.record);
        m_ports.recordings.keeper().keepIn(KeptRuns::ofProgram(m_invocation.program), !m_options.ignoreSaved,
                                           handover ? handover->crashPath() : QString());
        if (m_window && opening.inherited && opening.inherited->window)
            m_window->dockLayout().arrange(*opening.inherited->window);
        if (m_window) {
            for (const QString& warning : earlyWarnings)
                m_window->messages().add(warning);
            m_window->show();
        }
        if (m_player)
            m_player->show();
        if (!m_options.trace.isEmpty())
            startTrace();
        if (!m_options.values.isEmpty())
            startValues();
        if (handover)
            m_handover.emplace(*handover, m_engine, m_ports.game, m_ports.recordings, m_window ? &*m_window : nullptr);
        connect(
            &m_engine, &GameEngine::settled, this, [this, &opening] { arrive(opening); }, Qt::SingleShotConnection);
        opening.begin(m_engine, m_ports.recordings);
        if (m_handover && opening.fallsShort)
            m_handover->keepInherited(opening.recording);
        if (m_handover && (!opening.recording || opening.fallsShort))
            m_handover->arrive();
        if (m_window && !m_options.replay.isEmpty())
            m_window->session().noteReplayFile(m_options.replay);
        if (m_window && logs) {
            logs->handOver(*m_window);
        } else if (m_window && !m_options.logs.isEmpty()) {
            for (const QString& path : m_options.logs)
                m_window->session().recentFiles().add(path);
            m_window->tools().openLogs(m_options.logs);
        }
        m_watchdog.start(100ms);
        const DisplayLoss loss([this] {
            m_engine.blockSignals(true);
            m_ports.game.blockSignals(true);
            finish(false);
        });
        QCoreApplication::exec();
        return m_handover && m_handover->hasLeft() ? Success : finish(true);
    }

private:
    static void quit() { QCoreApplication::exit(); }

    void arrive(const Opening& opening)
    {
        if (m_handover)
            m_handover->arrive();
        if (!opening.arrival.isEmpty())
            m_invocation.complain(opening.arrival);
        if (m_window && !opening.arrival.isEmpty())
            Q_EMIT m_window->session().confirmation(opening.arrival);
        if (m_window && opening.takesOver && opening.isPaused && !opening.inherited)
            m_window->presenter().takeOver();
        // A run that opens paused has no first tick to count its duration from.
        if (opening.isPaused)
            m_began = Timer::now();
    }

    void startTrace()
    {
        m_trace.emplace(m_ports.meter, m_options.trace);
        connect(&m_ports.game, &GamePort::runStarted, this,
                [this] { m_trace->follow(QString::fromStdString(m_engine.game().id)); });
        connect(&m_ports.game, &GamePort::loopChanged, this, [this] { m_trace->handOver(); });
        connect(&m_engine, &GameEngine::statsUpdated, this, [this] { m_trace->handOver(); });
    }

    void startValues()
    {
        connect(&m_ports.game, &GamePort::runStarted, this, [this] {
            m_values = std::make_shared<ValueTable>();
            m_ports.game.collectValuesIn(m_values);
        });
        connect(&m_engine, &GameEngine::statsUpdated, this, [this] { m_values->spool(); });
    }

    bool isUnattended() const { return m_options.headless || m_options.limit.ticks || m_options.limit.duration; }

    void noteFailure(const QString& message)
    {
        m_invocation.complain(message);
        m_startFailed = m_startFailed || (!m_launched && !m_ports.meter.progress().end);
        // A window stays, so that the game can be restarted; a count of ticks would never be reached.
        if (m_handover && m_handover->keepsInherited())
            return;
        if (m_options.headless || m_startFailed || (m_options.limit.ticks && !m_options.limit.duration))
            quit();
    }

    /// The loop ends a timed run itself, to the tick. This ends one whose game has failed, hung or been restarted.
    void checkForEnd()
    {
        const RunProgress progress = m_ports.meter.progress();
        m_launched = m_launched || progress.hasStarted || progress.end;
        const bool inTrouble = !m_ports.game.problem().isEmpty();
        if (!m_began && (progress.firstTick || inTrouble))
            m_began = progress.firstTick ? progress.firstTick->wall : Timer::now();
        const std::optional<Nanos>& duration = m_options.limit.duration;
        if (os::isInterrupted() || (isUnattended() && m_ports.game.isGivenUp()) ||
            (m_began && duration && Timer::now() - *m_began > *duration + 200ms))
            quit();
    }

    int finish(bool hasDisplay)
    {
        m_watchdog.stop();
        m_engine.stop();
        int status = !m_ports.game.problem().isEmpty() && (isUnattended() || m_startFailed) ? Failure : Success;
        m_ports.recordings.keeper().keep(nullptr);
        for (const QString& problem : m_ports.recordings.keeper().takeProblems())
            m_invocation.complain(problem);
        if (m_ports.recordings.keeper().anyFileFailed())
            status = Failure;
        // One file that cannot be written must not cost the others.
        const auto write = [&](const QString& path, const auto& writeTo) {
            try {
                if (!path.isEmpty() && !m_startFailed)
                    writeTo(path);
            } catch (const UserError& error) {
                m_invocation.complain(error.message());
                status = Failure;
            }
        };
        write(m_options.report, [&](const QString& path) {
            const QString game = QString::fromStdString(m_engine.game().id);
            const QByteArray json = QJsonDocument(m_ports.meter.report(game, m_engine.settings())).toJson();
            path == "-" ? Files::writeStandardOutput(json) : Files::save(path, json);
        });
        write(m_options.trace, [&](const QString& path) {
            if (const std::int64_t dropped = m_trace->finish(); dropped > 0)
                m_invocation.complain(
                    CommandLine::tr("%1 lacks %2 records that came too fast to keep.").arg(path).arg(dropped));
            if (m_trace->hasSamples())
                m_invocation.complain(
                    CommandLine::tr("%1 has only samples of the values from Scene::watch, since render() "
                                    "was not called for every tick. Tick::watch and --values skip none.")
                        .arg(path));
        });
        write(m_options.values, [&](const QString& path) {
            for (const QString& note : m_values->save(path).notes)
                m_invocation.complain(note);
        });
        if (hasDisplay && m_player) {
            write(m_options.windowScreenshot,
                  [&](const QString& path) { savePicture(path, m_player->grab().toImage()); });
            write(m_options.screenshot,
                  [&](const QString& path) { savePicture(path, m_player->view().grabFramebuffer()); });
        } else if (hasDisplay && m_window) {
            WorkbenchWindow& window = *m_window;
            write(m_options.windowScreenshot, [&](const QString& path) {
                QWidget* logs =
                    m_options.screenshot.isEmpty() && !m_options.logs.isEmpty() ? window.tools().logWindow() : nullptr;
                savePicture(path, (logs ? logs->grab() : window.grab()).toImage());
            });
            // A message would take some of the view's height.
            window.messages().dismiss();
            write(m_options.screenshot,
                  [&](const QString& path) { savePicture(path, window.view().grabFramebuffer()); });
            if (window.isVisible())
                window.close();
        }
        return status;
    }

    const Invocation& m_invocation;
    const RunOptions& m_options;
    GameEngine m_engine;
    const Ports m_ports = portsOf(m_engine);
    std::optional<WorkbenchWindow> m_window;
    std::optional<PlayerWindow> m_player;
    std::shared_ptr<ValueTable> m_values = std::make_shared<ValueTable>();
    std::optional<TraceStream> m_trace;
    std::optional<WatchHandover> m_handover;
    QTimer m_watchdog;
    std::optional<WallTime> m_began;
    bool m_launched = false;
    /// A file that the options named could not be loaded.
    bool m_startFailed = false;
};

int saveValuesOfReplay(const Invocation& invocation, const Opening& opening, const QString& path)
{
    for (const QString& note : opening.notes)
        invocation.complain(note);
    const ValueTable::Outcome outcome =
        runPatiently(opening.recording->length(), 1, [recording = opening.recording, path](const GoOn& goOn) {
            return ValueTable::saveRun(recording, path, goOn);
        });
    for (const QString& note : outcome.notes)
        invocation.complain(note);
    return outcome.hasFailed ? Failure : Success;
}

int run(const Invocation& invocation, bool needsReplay)
{
    std::optional<RunOptions> options = RunOptions::parse(invocation, needsReplay);
    if (!options)
        return Success;
    const std::optional<HandoverFolder> handover = HandoverFolder::ofThisProcess();
    if (options->watches && !handover)
        return superviseBuilds(invocation);
    for (const QString& path : {options->report, options->trace, options->record, options->values, options->screenshot,
                                options->windowScreenshot}) {
        if (!path.isEmpty() && path != "-")
            Files::checkWritable(path);
    }

    const QString savedPath = options->ignoreSaved ? QString() : SavedSettings::usualPath(invocation.program);
    QStringList warnings;
    const auto noteWarning = [&](const QString& message) {
        invocation.complain(message);
        warnings << message;
    };
    const Opening opening = Opening::prepare(invocation, *options, handover);
    if (options->wantsOnlyValues())
        return saveValuesOfReplay(invocation, opening, options->values);
    os::catchInterruptions();
    for (const QString& note : opening.notes)
        noteWarning(note);
    for (const QString& path : options->logs) {
        if (QFile log(path); !log.open(QIODevice::ReadOnly))
            Files::failToRead(path, log.errorString());
    }

    SavedSettings saved(savedPath, invocation.options.settings);
    QObject::connect(&saved, &SavedSettings::warning, noteWarning);
    // What a developer has tuned in the workbench is not for players.
    const bool isPlayer = invocation.options.player;
    LoopSettings settings = isPlayer ? saved.defaults() : saved.loopSettings();
    options->applyTo(settings);
    if (const GameInfo* last = invocation.findGame(saved.text("game")); last && options->mayOpenLastGame && !isPlayer)
        options->game = last;
    if (opening.inherited) {
        settings = opening.inherited->settings;
        options->viewKind = opening.inherited->viewKind;
    }
    if (!options->headless)
        startGuiApplication(invocation, settings.vsync);
    std::optional<LogsAlone> logs;
    if (options->wantsOnlyLogs() && !logs.emplace(invocation, *options, saved).show())
        return Success;
    return GameRun(invocation, *options, saved, settings).execute(warnings, opening, handover, logs ? &*logs : nullptr);
}

} // namespace

int runCommand(const Invocation& invocation)
{
    return run(invocation, false);
}

int replayCommand(const Invocation& invocation)
{
    return run(invocation, true);
}

} // namespace tickwork
