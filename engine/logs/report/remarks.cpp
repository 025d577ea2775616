#include "remarks.h"

#include "findingtext.h"

#include <numeric>

namespace tickwork {

Remark Remark::ofFinding(const Finding& finding)
{
    using Kind = Finding::Kind;
    const LogGraph graph = finding.kind == Kind::Judder        ? LogGraph::AnimationError
                           : finding.kind == Kind::SlowStretch ? LogGraph::Work
                           : finding.kind == Kind::PresentMode ? LogGraph::Latency
                                                               : LogGraph::FrameTimes;
    Remark remark{FindingText::title(finding),
                  {{FindingText::of(finding), Place{finding.from, finding.to, graph}}},
                  finding.severity == Finding::Severity::High,
                  2 - static_cast<int>(finding.severity)};
    if (finding.kind == Kind::Judder && finding.period > 0ns)
        remark.lines.push_back(
            {tr("The loop lab's lesson \"30 UPS on 60 Hz\" shows this fault, and its cure."), {}, "30-on-60"});
    return remark;
}

Remark Remark::ofNoFinding(const LoggedRun& run)
{
    const Trace& trace = run.trace();
    const bool knowsMotion = run.analysis.figures.animationError && !trace.animationErrorIsEstimate;
    if (trace.judgedFrames().size() < fewestFramesForPatterns)
        return {tr("Too few frames to judge"), {{tr("It takes %1 or more.").arg(fewestFramesForPatterns)}}, false, 3};
    QStringList seen{tr("frame times")};
    if (!trace.displayed.empty())
        seen << tr("times on screen");
    if (run.analysis.figures.animationError)
        seen << (knowsMotion ? tr("animation error") : tr("estimated animation error"));
    if (!trace.framesByMode.empty())
        seen << tr("the present mode");
    Remark remark{knowsMotion ? tr("No faults in pacing") : tr("No faults in the frame times"), blindSpotsOf(run),
                  false, 3};
    remark.lines.insert(remark.lines.begin(), {tr("Looked at: %1.").arg(seen.join(tr("; ")))});
    return remark;
}

std::vector<Remark> Remark::findingsOf(const LoggedRun& run)
{
    std::vector<Remark> remarks;
    std::ranges::transform(run.analysis.findings, std::back_inserter(remarks), ofFinding);
    if (remarks.empty())
        remarks.push_back(ofNoFinding(run));
    if (!run.stream->warnings.empty()) {
        Remark& remark = remarks.emplace_back(Remark{tr("Warnings about this log"), {}, true, 4});
        for (const Log::Warning& warning : run.stream->warnings)
            remark.lines.push_back({warning()});
    }
    return remarks;
}

std::vector<Remark> Remark::labelled(std::vector<Remark> remarks, const QString& name, std::size_t run)
{
    for (Remark& remark : remarks) {
        remark.heading = tr("%1, in %2").arg(remark.heading, name);
        for (Line& line : remark.lines) {
            if (line.place)
                line.place->run = run;
        }
    }
    return remarks;
}

std::vector<Remark> Remark::findingsOf(const std::vector<LoggedRun>& runs)
{
    // Of two findings that are equally severe, that of the run with the longer frame comes first.
    std::vector<std::size_t> order(runs.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return runs[a].analysis.figures.judged().max > runs[b].analysis.figures.judged().max;
    });
    std::vector<Remark> all;
    for (const std::size_t run : order)
        std::ranges::move(labelled(findingsOf(runs[run]), runs[run].name, run), std::back_inserter(all));
    std::stable_sort(all.begin(), all.end(), [](const Remark& a, const Remark& b) { return a.rank < b.rank; });
    return all;
}

std::vector<Remark> Remark::of(const std::vector<LoggedRun>& runs, std::size_t current)
{
    const LoggedRun& run = runs.at(current);
    const bool isSingle = runs.size() == 1;
    std::vector<Remark> all = isSingle ? findingsOf(run) : findingsOf(runs);
    std::ranges::move(isSingle ? detailsOf(run) : labelled(detailsOf(run), run.name, current), std::back_inserter(all));
    return all;
}

} // namespace tickwork
