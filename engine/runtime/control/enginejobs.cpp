// What an EngineControl does with a second game: checks, reruns, comparisons and exports. enginecontrol.cpp has its
// runs.
#include "enginecontrol.h"
#include "files.h"
#include "replayfile.h"
#include "run.h"
#include "usererror.h"
#include "valuecsv.h"
#include "valuefiller.h"

#include <QFileInfo>

namespace tickwork {

QFuture<Verification> EngineControl::verify()
{
    if (m_run->isLaunched()) {
        const auto promise = std::make_shared<QPromise<Verification>>();
        const QFuture<Verification> future = promise->future();
        m_run->post(command::Verify{promise});
        showAskedState(State::Paused);
        return future;
    }
    m_check.cancel();
    const auto check = [recording = m_recordings.recording()](const GoOn& goOn) {
        return Verification::run(recording, goOn);
    };
    return m_check = runInBackground(check, m_checkThread);
}

QFutureWatcherBase& EngineControl::rerun(const ParameterEvent& fixed)
{
    const std::shared_ptr<Recording> original = m_recordings.recording();
    std::vector<ParameterEvent> edits = m_rerun ? m_rerun->fixed : std::vector<ParameterEvent>();
    std::erase_if(edits, [&](const ParameterEvent& earlier) { return earlier.index == fixed.index; });
    edits.push_back(fixed);
    if (m_rerun) {
        cancelRerun();
    } else {
        // The next run is opened at once, so that later calls wait in its queue, in their order.
        const std::optional<std::int64_t> target = m_run->seekTarget();
        const std::optional<Stretch> stretch = repeat();
        const bool wasRunning = m_state == State::Running;
        stop();
        const std::int64_t tick = std::min(target.value_or(m_engine.tick()), original->safeLength());
        replaceRun(original->start().rate);
        LoopStatus meanwhile;
        meanwhile.tick = tick;
        meanwhile.isReplaying = true;
        m_run->link().setStatus(meanwhile);
        openRun();
        seek(tick);
        setRepeat(stretch);
        // At the end of a replay, resuming would play it again.
        if (wasRunning && (tick < original->safeLength() || stretch))
            resume();
    }
    std::vector<ParameterValue> shown = m_parameters.values();
    shown.at(fixed.index) = fixed.value;
    m_parameters.adopt(shown);

    const QFuture<LoggedRerun> future = runInBackground(
        [original, edits](const GoOn& goOn) { return LoggedRerun::of(original, edits, goOn); }, m_rerunThread);
    const auto playResult = [this](const LoggedRerun& made) {
        cancelRerun();
        Q_EMIT reran(made.firstDifference);
        launch(made.recording, RunValues::Start::Rerun, made.values);
    };
    QFutureWatcherBase& job = watchJob(*this, future, playResult, [this](const QString& problem) { warn(problem); });
    m_rerun = {std::move(edits), &job};
    const auto goOnIfAbandoned = [this] {
        if (m_rerun && !m_rerun->job)
            goOnWithoutRerun();
    };
    connect(&job, &QObject::destroyed, this, goOnIfAbandoned, Qt::QueuedConnection);
    return job;
}

void EngineControl::cancelRerun()
{
    if (const std::optional<PendingRerun> pending = std::exchange(m_rerun, std::nullopt)) {
        delete pending->job;
        m_rerunThread.value().waitFor(HangWatch::patience);
        m_rerunThread.reset();
    }
}

void EngineControl::goOnWithoutRerun()
{
    if (!m_rerun)
        return;
    cancelRerun();
    launch(m_recordings.recording(), RunValues::Start::Replay);
}

bool EngineControl::compareWith(const QString& path)
{
    try {
        const ReplayFile replay = path.isEmpty() ? ReplayFile() : ReplayFile::open(path, {*m_game});
        m_values.compareWith(nullptr, replay.recording, QFileInfo(path).fileName());
        if (!replay.note.isEmpty())
            warn(replay.note);
        return true;
    } catch (const UserError& error) {
        warn(error.message());
        return false;
    }
}

QFutureWatcherBase* EngineControl::exportValues(const QString& path)
{
    try {
        Files::checkWritable(path);
        const auto save = [run = RecordingSnapshot(recordingToSave()), path](const GoOn& goOn) {
            return ValueCsv::saveRun(run, path, goOn);
        };
        const auto tell = [this, path](const ValueCsv::Outcome& outcome) {
            for (const QString& note : outcome.notes)
                warn(note);
            m_announcer.announce(&GameEngine::valuesExported, path, outcome.rows);
        };
        return &watchJob(*this, runInBackground(save), tell, [this](const QString& problem) { warn(problem); });
    } catch (const UserError& error) {
        warn(error.message());
        return nullptr;
    }
}

const std::shared_ptr<Recording>& EngineControl::recordingToSave() const
{
    if (!m_recordings.recording())
        throw UserError(m_next.records ? GameEngine::tr("There is no run to save yet.")
                                       : GameEngine::tr("Recording is off."));
    return m_recordings.recording();
}

} // namespace tickwork
