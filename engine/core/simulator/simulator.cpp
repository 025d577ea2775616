#include "machine.h"

namespace tickwork {

const char* loopName(LoopKind kind)
{
    return std::array{"variable", "book", "godot", "tickwork"}.at(static_cast<std::size_t>(kind));
}

SimulatedRun simulate(LoopKind kind, const Scenario& scenario)
{
    const LoopSettings& settings = scenario.settings;
    SimulatedRun run{kind};
    run.recorder.setRefresh(settings.vsync ? std::optional(scenario.refresh.interval()) : std::nullopt);
    Machine machine(scenario, run.recorder);
    kind == LoopKind::Tickwork ? runTickwork(machine) : runSingleThreaded(kind, machine);

    const RunSummary& summary = run.recorder.summary();
    const WallTime begin = summary.ticks.first;
    run.ups = static_cast<double>(summary.ticks.count) / toSeconds(scenario.duration);
    run.fps = summary.frames.rate(begin, begin + scenario.duration);
    run.lost = machine.lost();

    const bool isUnbounded = kind == LoopKind::Book || (kind == LoopKind::Tickwork && !settings.maxLag);
    const Nanos tickWork = machine.tickWork() / machine.ticks();
    if (isUnbounded && tickWork > settings.ups.interval())
        run.findings = {{.kind = Finding::Kind::Spiral,
                         .from = begin,
                         .to = summary.ticks.last,
                         .unusual = tickWork,
                         .period = settings.ups.interval(),
                         .severity = Finding::Severity::High}};
    else
        run.findings = findingsOf(run.recorder.trace());
    return run;
}

std::optional<double> SimulatedRun::repeatedShare() const
{
    const RunSummary& summary = recorder.summary();
    if (summary.animationError.count() == 0)
        return std::nullopt;
    return static_cast<double>(summary.repeatedFrames) / static_cast<double>(summary.animationError.count());
}

std::optional<Nanos> SimulatedRun::delay() const
{
    const Distribution& delays = recorder.summary().delay;
    return delays.count() > 0 ? std::optional(delays.mean()) : std::nullopt;
}

std::optional<Nanos> SimulatedRun::animationError() const
{
    const Distribution& errors = recorder.summary().animationError;
    return errors.count() > 0 ? std::optional(errors.rms()) : std::nullopt;
}

std::optional<Nanos> SimulatedRun::inputLatency() const
{
    const Distribution& latencies = recorder.summary().inputLatency;
    return latencies.count() > 0 ? std::optional(latencies.mean()) : std::nullopt;
}

bool SimulatedRun::spirals() const
{
    return !findings.empty() && findings.front().kind == Finding::Kind::Spiral;
}

} // namespace tickwork
