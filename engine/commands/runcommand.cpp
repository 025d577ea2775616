#include "runcommand.h"

#include "commands.h"
#include "files.h"
#include "parametervalues.h"
#include "patiently.h"
#include "system.h"
#include "valuecsv.h"

namespace tickwork {

RunCommand::RunCommand(const Invocation& invocation, RunOptions options, const std::optional<HandoverFolder>& handover)
    : m_invocation(invocation), m_options(std::move(options)),
      m_saved(m_options.ignoreSaved ? QString() : SavedSettings::usualPath(invocation.program), invocation.defaults)
{
    QObject::connect(&m_saved, &SavedSettings::warning, [this](const QString& message) { warn(message); });
    m_plan.settings = invocation.isPlayer ? invocation.defaults : m_saved.loopSettings();
    if (m_options.mayOpenLastGame)
        chooseLastGame();
    m_options.applyTo(m_plan.settings);

    if (handover)
        m_start = m_handover.emplace(*handover).inherit(invocation.games, m_plan);
    if (m_start.recording) {
        m_options.logs.clear();
        m_options.takesOver = false;
    } else if (!m_options.replay.isEmpty()) {
        readReplay();
    } else {
        m_start.isPaused = !m_options.logs.isEmpty();
    }
    for (const QString& path : m_options.logs) {
        if (QFile log(path); !log.open(QIODevice::ReadOnly))
            Files::failToRead(path, log.errorString());
    }
}

void RunCommand::chooseLastGame()
{
    const GameInfo* last = m_invocation.findGame(m_saved.text("game"));
    if (!last || last->id == m_plan.game.id)
        return;
    if (m_saved.recoverFromCrash(*last, m_plan.settings))
        m_plan.game = *last;
    else
        warn(tr("%1 crashed as it last started, so the first game opens instead.")
                 .arg(QString::fromStdString(last->id)));
}

void RunCommand::warn(const QString& message)
{
    m_invocation.complain(message);
    m_warnings << message;
}

void RunCommand::readReplay()
{
    const ReplayFile file = ReplayFile::open(m_options.replay, m_invocation.games);
    if (file.isDamaged && m_plan.isHeadless)
        throw UserError(file.note);
    if (!file.note.isEmpty())
        warn(file.note);
    const std::int64_t length = file.recording->length();
    if (m_options.seek > length)
        throw UsageError(tr("--seek: the replay has ticks 0 to %1").arg(length));
    const bool wantsCrash = m_plan.isUnattended() && !m_options.wantsOnlyValues();
    if (!wantsCrash)
        file.recording->checkStartIsSafe();
    else if (file.recording->crash().value_or(GamePosition{}).isCleanup)
        file.recording->setCrash(std::nullopt);
    const bool opensAtEnd = m_options.takesOver || (file.recording->crash() && !m_plan.isUnattended());
    m_start = {.recording = file.recording,
               .tick = opensAtEnd ? m_options.seek.value_or(length) : m_options.seek,
               .takesOver = m_options.takesOver,
               .path = m_plan.isHeadless || m_invocation.isPlayer ? QString() : m_options.replay};
    if (m_start.tick)
        m_start.tick = std::min(*m_start.tick, file.recording->safeLength());
    // A pause needs someone to end it, and a count of ticks would never be reached.
    const RunLimit& limit = m_plan.limit;
    const bool mustGoOn =
        m_plan.isHeadless || (limit.ticks && limit.ticks > m_start.tick) || (m_start.takesOver && limit.duration);
    m_start.isPaused = m_start.tick && !mustGoOn;

    const GameInfo& game = *file.recording->game();
    std::vector<ParameterEvent> fixed;
    for (const auto& [name, value] : m_options.readReplayParameters(game))
        fixed.push_back({findParameter(game.parameters, name.toStdString()).value(), {value}});
    if (fixed.empty())
        return;
    if (wantsCrash)
        file.recording->setCrash(std::nullopt);
    const LoggedRerun rerun = LoggedRerun::inBackground(file.recording, fixed).result();
    m_start.recording = rerun.recording;
    m_start.values = rerun.values;
    // With its crash mark taken off, it is not safe to play.
    m_start.earlierRecording = wantsCrash ? nullptr : file.recording;
}

int RunCommand::saveValuesOfReplay() const
{
    const auto save = [recording = m_start.recording, path = m_plan.outputs.values](const GoOn& goOn, SpanSink* sink) {
        return ValueCsv::saveRun(RecordingSnapshot(recording), path, goOn, sink);
    };
    const ValueCsv::Outcome outcome = runPatiently(save);
    for (const QString& note : outcome.notes)
        m_invocation.complain(note);
    return outcome.hasFailed ? Failure : Success;
}

RunController& RunCommand::controller()
{
    if (m_controller)
        return *m_controller;
    RunController& run = m_controller.emplace(m_invocation.games, m_saved, m_plan);
    const auto complain = [this](const QString& text) { m_invocation.complain(text); };
    QObject::connect(&run.engine(), &GameEngine::warning, complain);
    QObject::connect(&run.engine(), &GameEngine::failed, complain);
    QObject::connect(&run, &RunController::ended, [] { QCoreApplication::exit(); });
    return run;
}

int RunCommand::execute(const std::vector<RunFiles::Extra>& pictures, const std::function<QJsonObject()>& window)
{
    if (m_options.wantsOnlyValues())
        return saveValuesOfReplay();
    RunController& run = controller();
    if (m_invocation.prepare)
        m_invocation.prepare(run.engine());
    run.open(m_start);
    if (m_options.takesOver && m_start.isPaused)
        QObject::connect(&run.engine(), &GameEngine::settled, &run, &RunController::takeOver, Qt::SingleShotConnection);
    if (m_handover)
        m_handover->follow(run, window, [this](const QString& text) { m_invocation.complain(text); });
    QCoreApplication::exec();
    return m_handover && m_handover->hasLeft() ? Success : finish(pictures);
}

int RunCommand::finish(const std::vector<RunFiles::Extra>& pictures)
{
    const RunFiles::Outcome outcome = controller().finish(pictures);
    for (const QString& note : outcome.notes)
        m_invocation.complain(note);
    return outcome.hasFailed ? Failure : Success;
}

int runCommand(const Invocation& invocation, bool needsReplay, const GuiCommands& gui)
{
    const std::optional<RunOptions> options = RunOptions::parse(invocation, needsReplay);
    if (!options)
        return Success;
    const std::optional<HandoverFolder> handover = HandoverFolder::ofThisProcess();
    if (options->watches && !handover)
        return superviseBuilds(invocation);
    const auto& [report, trace, record, values] = options->plan.outputs;
    for (const QString& path : {report, trace, record, values, options->screenshot, options->windowScreenshot}) {
        if (!path.isEmpty() && path != "-")
            Files::checkWritable(path);
    }
    RunCommand command(invocation, *options, handover);
    if (!options->wantsOnlyValues())
        os::catchInterruptions();
    return options->plan.isHeadless ? command.execute() : gui.runInWindow(command);
}

} // namespace tickwork
