// The remarks that follow a run's findings.
#include "findingtext.h"
#include "modechanges.h"
#include "remarks.h"
#include "wording.h"

namespace tickwork {

namespace {

constexpr std::size_t mostListed = 10;

Remark::Place placeOf(const Frame& frame, LogGraph graph = LogGraph::FrameTimes)
{
    return {frame.swap - frame.interval, frame.swap, graph};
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

Remark Remark::ofBound(const RunBound& bound, bool isEstimate)
{
    QString text = tr("In a frame of %1, on average, the CPU is busy for %2 and the GPU for %3. ")
                       .arg(Wording::ms(bound.frame), Wording::ms(bound.work.cpu), Wording::ms(bound.work.gpu));
    const std::optional<Bound> main = bound.main();
    const auto nameOfLimit = [](Bound limit) {
        return QStringList{tr("the CPU"), tr("the GPU"), tr("vsync or a cap")}.at(static_cast<int>(limit));
    };
    if (const std::optional<Bound> usual = bound.inMostFrames(); usual && bound.inSlowStretch)
        text = tr("For most frames %1 sets the rate, but in the slow stretch %2 does.")
                   .arg(nameOfLimit(*usual), nameOfLimit(*bound.inSlowStretch));
    else if (main == Bound::Cpu)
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
    if (isEstimate)
        text += tr(" The log has no busy times: these are worked out from when the GPU finished each frame.");
    return {boundName(bound), {{text}}};
}

Remark Remark::ofWorstMoment(const LoggedRun& run)
{
    const bool isOnScreen = !run.trace().displayed.empty();
    Remark remark{isOnScreen ? tr("The worst moment on screen") : tr("The longest frame"), {}};
    const Nanos usual = (isOnScreen ? run.analysis.figures.displayed : run.analysis.figures.presented).p50;
    // One that is like any other is not worth a word, nor is one that a finding has told.
    const auto isNews = [&](const std::optional<Frame>& frame) {
        if (!frame || frame->interval < std::max(scaled(usual, 1.7), usual + smallestHitch))
            return false;
        // A warning tells of a long first frame.
        if (!isOnScreen && frame->swap == run.trace().frames.front().swap)
            return false;
        return std::none_of(run.analysis.findings.begin(), run.analysis.findings.end(), [&](const Finding& finding) {
            const bool isInStretch =
                finding.kind == Finding::Kind::SlowStretch && frame->interval < scaled(finding.unusual, 1.7);
            return isInStretch || finding.unusual == frame->interval || finding.longestOnScreen == frame->interval;
        });
    };
    if (const std::optional<Frame>& worst = run.analysis.worstMoment; isNews(worst)) {
        const QString text = isOnScreen
                                 ? tr("One picture stayed on screen for %1, at %2, where the usual one stays for %3.")
                                 : tr("It took %1, at %2, where the usual frame takes %3.");
        remark.lines.push_back(
            {text.arg(Wording::ms(worst->interval), Wording::seconds(worst->swap), Wording::ms(usual)),
             placeOf(*worst)});
    }
    if (const std::optional<Frame>& later = run.analysis.worstLaterMoment; isNews(later)) {
        remark.lines.push_back({tr("After the log's first half second, the worst is %1, at %2.")
                                    .arg(Wording::ms(later->interval), Wording::seconds(later->swap)),
                                placeOf(*later)});
    }
    return remark;
}

Remark Remark::ofHitches(const std::vector<Analysis::Hitch>& hitches)
{
    Remark remark{hitches.size() > mostListed ? tr("The ten longest hitches") : tr("Each hitch"), {}};
    for (const auto& [frame, cause, isAtModeChange] : std::span(hitches).first(std::min(hitches.size(), mostListed))) {
        QString text = tr("%1 at %2").arg(Wording::ms(frame.interval), Wording::seconds(frame.swap));
        if (cause) {
            const QStringList causes{tr("CPU-bound"), tr("GPU-bound"),
                                     tr("waiting for the display, the driver or another program")};
            text += tr(": %1 (CPU busy %2, GPU busy %3)")
                        .arg(causes.at(static_cast<int>(cause->bound)), Wording::ms(cause->work.cpu),
                             Wording::ms(cause->work.gpu));
        }
        if (isAtModeChange)
            text += tr(", as the present mode changes");
        remark.lines.push_back({text, placeOf(frame, LogGraph::Work)});
    }
    return remark;
}

Remark Remark::ofSlowStretches(const std::vector<Finding>& stretches)
{
    Remark remark{stretches.size() > mostListed ? tr("The ten worst slow stretches") : tr("Each slow stretch"), {}};
    for (const Finding& stretch : std::span(stretches).first(std::min(stretches.size(), mostListed)))
        remark.lines.push_back({FindingText::ofStretch(stretch), Place{stretch.from, stretch.to, LogGraph::Work}});
    return remark;
}

Remark Remark::ofPresentModes(const Trace& trace)
{
    const PresentMode mode = mainModeOf(trace);
    return {tr("Present mode \"%1\"").arg(nameOf(mode)), {{FindingText::costOf(mode)}}};
}

std::vector<Remark::Line> Remark::blindSpotsOf(const LoggedRun& run)
{
    constexpr qsizetype mostNamed = 30;
    const Trace& trace = run.trace();
    const RunFigures& figures = run.analysis.figures;
    QStringList unknown;
    if (!figures.animationError)
        unknown << tr("whether motion judders");
    else if (trace.animationErrorIsEstimate)
        unknown << tr("whether the game's own steps judder");
    if (trace.displayed.empty())
        unknown << tr("when frames reached the screen");
    if (!run.analysis.bound)
        unknown << tr("what limits the frame rate");
    if (!figures.inputLatency)
        unknown << tr("how soon input is answered");

    std::vector<Line> lines;
    if (!unknown.isEmpty())
        lines.push_back({tr("This log cannot tell: %1.").arg(unknown.join(tr("; ")))});
    if (const QStringList& unused = run.log->unusedColumns; !unused.isEmpty()) {
        const QString names = Wording::printable(unused.mid(0, mostNamed).join(", "));
        lines.push_back({unused.size() > mostNamed ? tr("Columns that were not used: %1, and %2 more.")
                                                         .arg(names, QString::number(unused.size() - mostNamed))
                                                   : tr("Columns that were not used: %1.").arg(names)});
    }
    return lines;
}

std::vector<Remark> Remark::detailsOf(const LoggedRun& run)
{
    const Analysis& analysis = run.analysis;
    const Trace& trace = run.trace();
    std::vector<Remark> remarks;
    if (trace.hasFrameGeneration) {
        remarks.push_back({tr("Frame generation"),
                           {{tr("The log shows generated frames, or presents in bursts that the screen spaces out "
                                "evenly. The figures and findings are therefore of what was on screen.")}}});
    }
    if (analysis.bound)
        remarks.push_back(ofBound(*analysis.bound, trace.workIsEstimate));
    if (analysis.slowStretches.size() > 1)
        remarks.push_back(ofSlowStretches(analysis.slowStretches));
    if (analysis.hitches.size() > 1 || (!analysis.hitches.empty() && analysis.hitches.front().cause))
        remarks.push_back(ofHitches(analysis.hitches));
    remarks.push_back(ofWorstMoment(run));
    const auto tellsMode = [](const Finding& finding) { return finding.kind == Finding::Kind::PresentMode; };
    if (!trace.framesByMode.empty() && std::none_of(analysis.findings.begin(), analysis.findings.end(), tellsMode))
        remarks.push_back(ofPresentModes(trace));
    if (!analysis.findings.empty())
        remarks.push_back({tr("Not looked at"), blindSpotsOf(run)});
    std::erase_if(remarks, [](const Remark& remark) { return remark.lines.empty(); });
    return remarks;
}

} // namespace tickwork
