#include "remarks.h"

#include "findingtext.h"
#include "wording.h"

#include <numeric>

namespace tickwork {

namespace {

Remark::Place placeOf(const Frame& frame)
{
    return {frame.swap - frame.interval, frame.swap};
}

QString timeOfEnd(const Frame& frame)
{
    return Wording::seconds(frame.swap.time_since_epoch());
}

} // namespace

QString Remark::boundName(const std::optional<RunBound>& bound)
{
    if (!bound)
        return Wording::notAvailable();
    const std::optional<Bound> main = bound->main();
    return main ? QStringList{tr("CPU-bound"), tr("GPU-bound"), tr("Capped")}.at(static_cast<int>(*main))
                : tr("Mixed limits");
}

Remark Remark::ofBound(const RunBound& bound)
{
    QString text = tr("In a frame of %1, on average, the CPU is busy for %2 and the GPU for %3. ")
                       .arg(Wording::ms(bound.frame), Wording::ms(bound.work.cpu), Wording::ms(bound.work.gpu));
    const std::optional<Bound> main = bound.main();
    if (main == Bound::Cpu)
        text += tr("Lower graphics settings will not raise the frame rate. Note that a limiter inside the game also "
                   "counts as CPU time.");
    else if (main == Bound::Gpu)
        text += tr("A lower resolution or lower graphics settings will raise the frame rate.");
    else if (main == Bound::Waiting)
        text += tr("Both have time to spare, so vsync or an FPS cap sets the rate.");
    else
        text += tr("The CPU limits %1 of frames, the GPU %2, and vsync or a cap %3.")
                    .arg(Wording::percent(bound.shares[0]), Wording::percent(bound.shares[1]),
                         Wording::percent(bound.shares[2]));
    return {boundName(bound), {{text}}};
}

Remark Remark::ofWorstMoment(const LoggedRun& run)
{
    const bool isOnScreen = !run.trace().displayed.empty();
    Remark remark{isOnScreen ? tr("The worst moment on screen") : tr("The longest frame"), {}};
    if (const std::optional<Frame>& worst = run.analysis.worstMoment) {
        const RunFigures& figures = run.analysis.figures;
        const QString text = isOnScreen
                                 ? tr("One picture stayed on screen for %1, at %2, where the usual one stays for %3.")
                                 : tr("It took %1, at %2, where the usual frame takes %3. There are no times on screen "
                                      "to compare with.");
        remark.lines.push_back({text.arg(Wording::ms(worst->interval), timeOfEnd(*worst),
                                         Wording::ms((isOnScreen ? figures.displayed : figures.presented).p50)),
                                placeOf(*worst)});
    }
    if (const std::optional<Frame>& later = run.analysis.worstLaterMoment) {
        remark.lines.push_back({tr("After the log's first half second, the worst is %1, at %2.")
                                    .arg(Wording::ms(later->interval), timeOfEnd(*later)),
                                placeOf(*later)});
    }
    return remark;
}

Remark Remark::ofHitches(const std::vector<Analysis::Hitch>& hitches)
{
    constexpr std::size_t mostListed = 10;
    Remark remark{hitches.size() > mostListed ? tr("The ten longest hitches") : tr("Each hitch"), {}};
    for (const auto& [frame, cause] : std::span(hitches).first(std::min(hitches.size(), mostListed))) {
        QString text = tr("%1 at %2").arg(Wording::ms(frame.interval), timeOfEnd(frame));
        if (cause) {
            const QStringList causes{tr("CPU-bound"), tr("GPU-bound"),
                                     tr("waiting for the display, the driver or another program")};
            text += tr(": %1 (CPU busy %2, GPU busy %3)")
                        .arg(causes.at(static_cast<int>(cause->bound)), Wording::ms(cause->work.cpu),
                             Wording::ms(cause->work.gpu));
        }
        remark.lines.push_back({text, placeOf(frame)});
    }
    return remark;
}

std::vector<Remark> Remark::of(const LoggedRun& run)
{
    const Analysis& analysis = run.analysis;
    std::vector<Remark> remarks;
    if (!run.stream->warnings.empty()) {
        Remark& remark = remarks.emplace_back(Remark{tr("Warnings about this log"), {}, true, 0});
        for (const Log::Warning& warning : run.stream->warnings)
            remark.lines.push_back({warning()});
    }
    if (run.trace().hasFrameGeneration) {
        remarks.push_back({tr("Frame generation"),
                           {{tr("The log shows generated frames, or presents in bursts that the screen spaces out "
                                "evenly. The figures and findings are therefore of what was on screen.")}}});
    }
    for (const Finding& finding : analysis.findings) {
        remarks.push_back({tr("%1: %2").arg(FindingText::severity(finding), FindingText::heading(finding)),
                           {{FindingText::of(finding), Place{finding.from, finding.to}}},
                           finding.severity == Finding::Severity::High,
                           3 - static_cast<int>(finding.severity)});
    }
    if (analysis.findings.empty())
        remarks.push_back({tr("No faults in pacing"), {{FindingText::none(analysis.figures.judged())}}, false, 4});
    if (analysis.bound)
        remarks.push_back(ofBound(*analysis.bound));
    if (analysis.worstMoment)
        remarks.push_back(ofWorstMoment(run));
    if (analysis.hitches.size() > 1 || (!analysis.hitches.empty() && analysis.hitches.front().cause))
        remarks.push_back(ofHitches(analysis.hitches));
    return remarks;
}

std::vector<Remark> Remark::labelled(const std::vector<LoggedRun>& runs, std::size_t run, bool wantsDetails)
{
    std::vector<Remark> remarks = of(runs[run]);
    std::erase_if(remarks, [&](const Remark& each) { return (each.rank == detail) != wantsDetails; });
    for (Remark& remark : remarks) {
        remark.heading = tr("%1, in %2").arg(remark.heading, runs[run].name);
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
        std::ranges::move(labelled(runs, run, false), std::back_inserter(all));
    std::stable_sort(all.begin(), all.end(), [](const Remark& a, const Remark& b) { return a.rank < b.rank; });
    return all;
}

std::vector<Remark> Remark::of(const std::vector<LoggedRun>& runs, std::size_t current)
{
    if (runs.size() == 1)
        return of(runs.front());
    std::vector<Remark> all = findingsOf(runs);
    std::ranges::move(labelled(runs, current, true), std::back_inserter(all));
    return all;
}

} // namespace tickwork
