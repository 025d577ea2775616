#include "logcharts.h"

#include "distribution.h"
#include "wording.h"

namespace tickwork {

namespace {

/// A program that runs at thousands of FPS has hundreds of hitches that are shorter than a frame at 50 Hz. Their marks
/// would cover its graph, so only its longest few are marked.
constexpr Nanos worthMarking = 20ms;
constexpr std::size_t alwaysMarked = 10;

/// Of frames, or of latencies.
template <typename Record>
std::shared_ptr<Series> seriesOf(const std::vector<Record>& records)
{
    auto series = std::make_shared<Series>();
    for (const auto& [time, length] : records)
        series->add(LogCharts::secondsAt(time), toMs(length));
    return series;
}

/// `valueOf` gives the time to draw for each of the first `count` frames, if it has one.
template <typename ValueOf>
std::shared_ptr<Series> seriesAlong(const Trace& trace, std::size_t count, ValueOf valueOf)
{
    auto series = std::make_shared<Series>();
    for (std::size_t i = 0; i < count; ++i) {
        if (const std::optional<Nanos> value = valueOf(i))
            series->add(LogCharts::secondsAt(trace.frames[i].swap), toMs(*value));
    }
    return series;
}

const Frame* longestIn(const std::vector<Frame>& frames, Range seconds)
{
    const std::span<const Frame> some =
        recordsIn(frames, LogCharts::timeAt(seconds.low), LogCharts::timeAt(seconds.high));
    return some.empty()
               ? nullptr
               : &*std::max_element(some.begin(), some.end(), [](auto& a, auto& b) { return a.interval < b.interval; });
}

/// The percentile axis counts nines: 1 is the 90th percentile, 2 the 99th, 3 the 99.9th.
double percentileAt(double nines)
{
    return 100 * (1 - std::pow(10, -nines));
}

} // namespace

LogCharts::LogCharts(const std::vector<LoggedRun>& runs) : m_runs(runs)
{
    std::vector<Frame> hitches;
    for (const LoggedRun& run : runs) {
        const std::vector<Analysis::Hitch>& longestFirst = run.analysis.hitches;
        for (std::size_t i = 0; i < longestFirst.size(); ++i) {
            if (i < alwaysMarked || longestFirst[i].frame.interval >= worthMarking)
                hitches.push_back(longestFirst[i].frame);
            else
                m_marksAll = false;
        }
    }
    std::sort(hitches.begin(), hitches.end(), [](const Frame& a, const Frame& b) { return a.swap < b.swap; });
    m_hitches = seriesOf(hitches);
}

std::vector<LogGraph> LogCharts::graphs() const
{
    std::vector<LogGraph> all{LogGraph::FrameTimes};
    const auto addIf = [&](LogGraph graph, auto has) {
        if (std::any_of(m_runs.begin(), m_runs.end(), has))
            all.push_back(graph);
    };
    addIf(LogGraph::Work, [](const LoggedRun& run) { return !run.trace().work.empty(); });
    addIf(LogGraph::AnimationError,
          [](const LoggedRun& run) { return run.analysis.figures.animationError.has_value(); });
    addIf(LogGraph::Latency, [](const LoggedRun& run) {
        return run.analysis.figures.presentLatency || run.analysis.figures.inputLatency;
    });
    return all;
}

QString LogCharts::nameOf(LogGraph graph)
{
    return QStringList{tr("Frame times"), tr("Frame times, CPU and GPU"), tr("Animation error"), tr("Latency")}.at(
        static_cast<int>(graph));
}

LogCharts::Layers LogCharts::makeLayers(LogGraph graph, std::size_t current) const
{
    // Each run has one layer first, so that it has the same colour in every graph.
    const bool isSingle = m_runs.size() == 1;
    Layers layers;
    for (const LoggedRun& run : m_runs) {
        const Trace& trace = run.trace();
        if (graph == LogGraph::AnimationError)
            layers.push_back({trace.animationErrorIsEstimate ? tr("PresentMon's estimate") : QString(),
                              seriesAlong(trace, trace.animationErrors.size(),
                                          [&](std::size_t i) { return trace.animationErrors[i]; })});
        else if (graph == LogGraph::Latency)
            layers.push_back({tr("from the present"), seriesOf(trace.presentLatencies)});
        else
            layers.push_back({trace.sampled              ? tr("samples")
                              : trace.hasFrameGeneration ? tr("on screen")
                                                         : tr("presented"),
                              seriesOf(trace.judgedFrames())});
        layers.back().name = isSingle ? layers.back().name : run.name;
    }
    const Trace& trace = m_runs.at(current).trace();
    if (graph == LogGraph::FrameTimes && isSingle && !trace.hasFrameGeneration && !trace.displayed.empty())
        layers.push_back({tr("on screen"), seriesOf(trace.displayed)});
    if (graph == LogGraph::Latency && !trace.inputLatencies.empty())
        layers.push_back({tr("from input"), seriesOf(trace.inputLatencies)});
    if (graph != LogGraph::Work || trace.work.empty())
        return layers;
    for (const auto& [name, part] : {std::pair(tr("CPU"), &FrameWork::cpu), {tr("GPU"), &FrameWork::gpu}}) {
        layers.push_back({trace.workIsEstimate ? tr("%1, estimated").arg(name) : name,
                          seriesAlong(trace, trace.work.size(), [&trace, part = part](std::size_t i) {
                              return trace.work[i].gpu > 0ns ? std::optional(trace.work[i].*part) : std::nullopt;
                          })});
    }
    return layers;
}

const LogCharts::Layers& LogCharts::layersOf(LogGraph graph, std::size_t current) const
{
    const bool showsCurrent = graph == LogGraph::Work || graph == LogGraph::Latency;
    Layers& layers = m_layers[{graph, showsCurrent ? current : 0}];
    return layers.empty() ? layers = makeLayers(graph, current) : layers;
}

Range LogCharts::wholeTime() const
{
    double end = 0;
    for (const LoggedRun& run : m_runs)
        end = std::max(
            {end, secondsAt(run.trace().frames.back().swap), secondsAt(run.trace().judgedFrames().back().swap)});
    return {0, std::ceil(end * 1000 + 0.5) / 1000};
}

QString LogCharts::describe(const LoggedRun& run, Range seconds)
{
    const Trace& trace = run.trace();
    // Between two frames that lie far apart, it is the one that is then being made.
    if (const std::size_t next = indexAt(trace.frames, timeAt(seconds.low)); next < trace.frames.size())
        seconds.high = std::max(seconds.high, secondsAt(trace.frames[next].swap) + 1e-6);
    const Frame* frame = longestIn(trace.frames, seconds);
    if (!frame)
        return {};
    const auto index = static_cast<std::size_t>(frame - trace.frames.data());
    QString text = (trace.sampled ? tr("sample %1, at %2: %3 (%4 FPS)") : tr("frame %1, at %2: %3 (%4 FPS)"))
                       .arg(QString::number(index + 1), Wording::seconds(frame->swap), Wording::ms(frame->interval),
                            Wording::number(1 / toSeconds(frame->interval)));
    if (const Frame* shown = longestIn(trace.displayed, seconds))
        text += tr("; on screen %1").arg(Wording::ms(shown->interval));
    if (index < trace.work.size() && trace.work[index].gpu > 0ns)
        text += tr("; CPU busy %1, GPU busy %2")
                    .arg(Wording::ms(trace.work[index].cpu), Wording::ms(trace.work[index].gpu));
    if (index < trace.animationErrors.size() && trace.animationErrors[index])
        text += tr("; animation error %1").arg(Wording::ms(trace.animationErrors[index]));
    for (const Latency& latency : recordsIn(trace.presentLatencies, frame->swap, frame->swap + 1ns))
        text += tr("; %1 to the screen").arg(Wording::ms(latency.length));
    return tr("%1, %2").arg(run.name, text);
}

ChartContent LogCharts::graph(LogGraph graph, Range seconds, std::size_t current) const
{
    const bool hasFrameTimes = graph == LogGraph::FrameTimes || graph == LogGraph::Work;
    return {.x = {seconds, tr("time, s")},
            .yTitle = hasFrameTimes                ? tr("frame time, ms")
                      : graph == LogGraph::Latency ? tr("time to the screen, ms")
                                                   : tr("animation error, ms"),
            .layers = layersOf(graph, current),
            .marks = hasFrameTimes ? ChartContent::Layer{m_marksAll ? tr("hitch") : tr("the longer hitches"), m_hitches}
                                   : ChartContent::Layer{},
            .whenEmpty = tr("No frame ends in this range."),
            .showsDenseAsBand = true,
            .hasSolidLines = m_runs.size() > 1 || graph != LogGraph::FrameTimes,
            .describe = [runs = m_runs](Range around) {
                QStringList lines;
                for (const LoggedRun& run : runs)
                    lines << describe(run, around);
                lines.removeAll(QString());
                return lines.join('\n');
            }};
}

ChartContent LogCharts::percentiles(Range seconds) const
{
    constexpr double step = 0.02;
    ChartContent content{.x = {{0, 1}, tr("percentile")},
                         .yTitle = tr("frame time, ms"),
                         .whenEmpty = tr("No exact frame times are known for this range."),
                         .hasSolidLines = true};
    for (const LoggedRun& run : m_runs) {
        const auto spread = std::make_unique<Distribution>();
        for (const Frame& frame :
             run.analysis.figures.hasOnlyAverage
                 ? std::span<const Frame>()
                 : recordsIn(run.trace().judgedFrames(), timeAt(seconds.low), timeAt(seconds.high)))
            spread->add(frame.interval);
        const auto curve = std::make_shared<Series>();
        const double mostNines = spread->count() > 0 ? std::log10(static_cast<double>(spread->count())) + step : -1;
        for (int i = 1; i * step <= mostNines; ++i)
            curve->add(i * step, toMs(spread->percentile(percentileAt(i * step))));
        content.layers.push_back({m_runs.size() > 1 ? run.name : QString(), curve});
        content.x.range.high = std::max(content.x.range.high, mostNines);
    }
    content.x.ownMarks.push_back({std::log10(2.0), "50"});
    for (int nines = 1; nines <= content.x.range.high; ++nines)
        content.x.ownMarks.push_back({static_cast<double>(nines), QString::number(percentileAt(nines), 'g', 10)});
    content.describe = [layers = content.layers](Range around) {
        QStringList lines;
        for (const auto& [name, curve] : layers) {
            if (const std::size_t i = curve->indexAt(around.low); i < curve->size())
                lines << (name.isEmpty() ? name : name + ": ") +
                             tr("%1% of frames take %2 or less")
                                 .arg(
                                     QString::number(percentileAt(curve->x(i)), 'g', 3 + static_cast<int>(curve->x(i))),
                                     Wording::ms(fromMs(curve->y(i))));
        }
        return lines.join('\n');
    };
    return content;
}

} // namespace tickwork
