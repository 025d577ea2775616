#include "logcharts.h"

#include "distribution.h"
#include "wording.h"

namespace tickwork {

namespace {

/// A program that runs at thousands of FPS has hundreds of hitches that are shorter than a frame at 50 Hz. Their marks
/// would cover its graph, so only its longest few are marked.
constexpr Nanos worthMarking = 20ms;
constexpr std::size_t alwaysMarked = 10;

std::shared_ptr<Series> seriesOf(const std::vector<Frame>& frames)
{
    auto series = std::make_shared<Series>();
    for (const Frame& frame : frames)
        series->add(LogCharts::secondsAt(frame.swap), toMs(frame.interval));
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
        const Trace& trace = run.trace();
        const QString side = trace.sampled              ? tr("samples")
                             : trace.hasFrameGeneration ? tr("on screen")
                                                        : tr("presented");
        m_layers.push_back({runs.size() > 1 ? run.name : side, seriesOf(trace.judgedFrames())});
        if (runs.size() == 1 && !trace.hasFrameGeneration && !trace.displayed.empty())
            m_layers.push_back({tr("on screen"), seriesOf(trace.displayed)});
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
                       .arg(QString::number(index + 1), Wording::seconds(frame->swap.time_since_epoch()),
                            Wording::ms(frame->interval), Wording::number(1 / toSeconds(frame->interval)));
    if (const Frame* shown = longestIn(trace.displayed, seconds))
        text += tr("; on screen %1").arg(Wording::ms(shown->interval));
    if (index < trace.work.size() && trace.work[index].gpu > 0ns)
        text += tr("; CPU busy %1, GPU busy %2")
                    .arg(Wording::ms(trace.work[index].cpu), Wording::ms(trace.work[index].gpu));
    return tr("%1, %2").arg(run.name, text);
}

ChartContent LogCharts::frameTimes(Range seconds) const
{
    return {.x = {seconds, tr("time, s")},
            .yTitle = tr("frame time, ms"),
            .layers = m_layers,
            .marks = {m_marksAll ? tr("hitch") : tr("the longer hitches"), m_hitches},
            .whenEmpty = tr("No frame ends in this range."),
            .showsDenseAsBand = true,
            .hasSolidLines = m_runs.size() > 1,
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
                         .whenEmpty = tr("There are no frames to rank."),
                         .hasSolidLines = true};
    for (const LoggedRun& run : m_runs) {
        const auto spread = std::make_unique<Distribution>();
        for (const Frame& frame :
             run.trace().sampled ? std::span<const Frame>()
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
