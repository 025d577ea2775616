#include "opening.h"

#include "crashreport.h"
#include "parametervalues.h"
#include "rerun.h"

namespace tickwork {

namespace {

Rerun runAgain(const std::shared_ptr<Recording>& recording, const std::vector<ParameterEvent>& fixed)
{
    return runInBackground([&](const GoOn& goOn) { return Rerun::of(recording, fixed, goOn); }).result();
}

} // namespace

Opening Opening::prepare(const Invocation& invocation, RunOptions& options,
                         const std::optional<HandoverFolder>& handover)
{
    Opening opening;
    opening.inherited = handover ? handover->state() : std::nullopt;
    const std::shared_ptr<Recording> run = handover && opening.inherited ? handover->run(invocation.games) : nullptr;
    if (run && opening.inherited) {
        options.replay.clear();
        options.logs.clear();
        options.record = opening.inherited->recordPath;
        options.limit.endOfReplay =
            options.limit.endOfReplay && !opening.inherited->isLive && !opening.inherited->repeat;
        opening.inherited->isPaused = opening.inherited->isPaused && !options.headless;
        opening.inherit(invocation, run, *opening.inherited);
    } else if (!options.replay.isEmpty()) {
        opening.openReplay(invocation, options);
    } else {
        opening.isPaused = !options.logs.isEmpty();
    }
    return opening;
}

void Opening::openReplay(const Invocation& invocation, RunOptions& options)
{
    const ReplayFile file = ReplayFile::open(options.replay, invocation.games);
    if (file.isDamaged && options.headless)
        throw UserError(file.note);
    if (!file.note.isEmpty())
        notes << file.note;
    recording = file.recording;
    const std::int64_t length = recording->length();
    if (options.seek > length)
        throw UsageError(tr("--seek: the replay has ticks 0 to %1").arg(length));

    std::vector<ParameterEvent> fixed;
    for (const auto& [name, value] : options.readReplayParameters(*recording->game()))
        fixed.push_back({findParameter(recording->game()->parameters, name.toStdString()).value(), {value}});
    if (!fixed.empty())
        recording = runAgain(recording, fixed).recording;

    takesOver = options.takesOver;
    tick = takesOver ? options.seek.value_or(length) : options.seek;
    // A pause needs someone to end it, and a count of ticks would never be reached.
    const bool mustGoOn = options.headless || (options.limit.ticks && options.limit.ticks > tick) ||
                          (takesOver && options.limit.duration);
    isPaused = tick && !mustGoOn;
}

void Opening::inherit(const Invocation& invocation, const std::shared_ptr<Recording>& run,
                      const HandoverFolder::State& state)
{
    CrashReport::prepare(
        {run, {KeptRuns::ofProgram(invocation.program).newPath(KeptRuns::Kind::Crash, run->game()->id)}});
    const Rerun rerun = runAgain(run, {});
    recording = rerun.recording;
    recording->setFromFile(state.isFromFile);
    tick = std::min(state.tick.value_or(recording->length()), recording->length());
    isPaused = state.isPaused;
    takesOver = state.isLive && !state.repeat;
    fallsShort = rerun.failedAt && *rerun.failedAt <= *tick;
    if (fallsShort) {
        notes << tr("The new build fails at tick %1. Your place at tick %2 is kept for the next one.")
                     .arg(*rerun.failedAt)
                     .arg(*tick);
        return;
    }
    arrival = (rerun.firstDifference
                   ? tr("The new build goes on at tick %1. It differs from the last from tick %2.")
                         .arg(*tick)
                         .arg(*rerun.firstDifference)
                   : tr("The new build goes on at tick %1. It gives the same scenes as the last.").arg(*tick));
}

void Opening::begin(GameEngine& engine, RecordingPort& recordings) const
{
    if (!recording)
        return isPaused ? engine.startPaused() : engine.start();
    recordings.play(recording);
    if (!tick)
        return;
    engine.seek(*tick);
    if (takesOver)
        isPaused ? engine.takeOverPaused() : engine.takeOver();
    if (inherited && inherited->repeat)
        recordings.setRepeat(inherited->repeat);
    // At the end of a replay, resuming would play it again.
    if (!takesOver && !isPaused && (*tick < recording->length() || recordings.repeat()))
        engine.resume();
}

} // namespace tickwork
