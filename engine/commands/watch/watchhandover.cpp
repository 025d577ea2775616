#include "watchhandover.h"

#include "crashreport.h"
#include "usererror.h"

namespace tickwork {

Bookmark WatchHandover::inherit(const std::vector<GameInfo>& games, RunPlan& plan)
{
    plan.crashCopy = m_folder.crashPath();
    const std::optional<HandoverFolder::State> state = m_folder.state();
    if (!state)
        return {};
    plan.settings = state->settings;
    m_inheritedWindow = state->window;
    const std::shared_ptr<Recording> run = m_folder.run(games);
    if (!run)
        return {};

    // With no tick, the last build has crashed, and this one is meant to get past that.
    if (!state->place.tick)
        run->setCrash(std::nullopt);
    CrashReport::prepare({run, {plan.runs->newPath(KeptRuns::Kind::Crash, run->game()->id)}});
    const LoggedRerun rerun = LoggedRerun::inBackground(run, {}).result();
    rerun.recording->setFromFile(state->isFromFile);
    Bookmark place = state->place;
    const std::int64_t tick = std::min(place.tick.value_or(run->length()), run->length());
    place.recording = rerun.recording;
    place.values = rerun.values;
    place.earlierValues = m_folder.values();
    place.tick = tick;
    place.isPaused = place.isPaused && !plan.isHeadless;
    plan.outputs.record = state->recordPath;
    plan.outputs.values = state->valuesPath;
    plan.limit.endOfReplay = plan.limit.endOfReplay && !place.takesOver && !place.repeat;
    plan.outlivesFailure = rerun.failedAt && *rerun.failedAt <= tick;
    if (plan.outlivesFailure) {
        m_unreached = rerun.recording;
        m_arrival = tr("The new build fails at tick %1. Your place at tick %2 is kept for the next one.")
                        .arg(*rerun.failedAt)
                        .arg(tick);
    } else if (rerun.firstDifference) {
        m_arrival = tr("The new build goes on at tick %1. It differs from the last from tick %2.")
                        .arg(tick)
                        .arg(*rerun.firstDifference);
    } else {
        m_arrival = tr("The new build goes on at tick %1. It gives the same scenes as the last.").arg(tick);
    }
    return place;
}

void WatchHandover::follow(RunController& run, std::function<QJsonObject()> window,
                           const std::function<void(const QString&)>& say)
{
    m_run = &run;
    m_window = std::move(window);
    m_timer.callOnTimeout([this] {
        if (m_folder.has(HandoverFolder::Flag::AskedToLeave))
            leave();
    });
    if (m_arrival.isEmpty() || m_unreached)
        arrive();
    if (m_unreached)
        return run.control().warn(m_arrival);
    const auto reached = [this, say] {
        arrive();
        if (m_arrival.isEmpty())
            return;
        say(m_arrival);
        Q_EMIT m_run->confirmation(m_arrival);
    };
    QObject::connect(&run.engine(), &GameEngine::settled, &m_timer, reached, Qt::SingleShotConnection);
}

/// The run is this build's now. Should it crash, the next one opens paused at the run's end.
void WatchHandover::arrive()
{
    try {
        if (!m_unreached)
            m_folder.save(lastingState());
    } catch (const UserError& error) {
        m_run->control().warn(error.message());
    }
    m_folder.raise(HandoverFolder::Flag::Arrived);
    m_timer.start(30ms);
}

HandoverFolder::State WatchHandover::lastingState() const
{
    const RecordingKeeper& recordings = m_run->control().recordings();
    return {.isFromFile = recordings.recording() && recordings.recording()->isFromFile(),
            .settings = m_run->engine().settings(),
            .recordPath = recordings.path(),
            .valuesPath = m_run->valuesPath(),
            .window = m_window ? m_window() : QJsonObject()};
}

void WatchHandover::leave()
{
    m_run->endInterlude();
    const Bookmark place = m_run->stop();
    HandoverFolder::State state = lastingState();
    state.place = place;
    try {
        const bool staysAsInherited = m_unreached && place.recording == m_unreached && !place.takesOver;
        if (place.recording && !staysAsInherited)
            m_folder.save(*place.recording, m_run->control().values().present().log());
        if (!staysAsInherited)
            m_folder.save(state);
        m_folder.raise(HandoverFolder::Flag::Left);
        QCoreApplication::exit();
    } catch (const UserError& error) {
        m_folder.lowerFlags();
        m_folder.raise(HandoverFolder::Flag::Arrived);
        m_run->control().warn(tr("%1. The old build stays, paused.").arg(error.message()));
        m_run->open({.recording = place.recording, .tick = place.tick, .isPaused = true});
    }
}

} // namespace tickwork
