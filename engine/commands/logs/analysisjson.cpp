#include "analysisjson.h"

#include "findingtext.h"
#include "language.h"
#include "report.h"

namespace tickwork {

namespace {

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject figuresJson(const FrameFigures& figures, bool hasOnlyAverage = false)
{
    const auto ofFrames = [&](double value) { return hasOnlyAverage ? QJsonValue() : QJsonValue(tidy(value)); };
    const auto low = [&](const FrameFigures::Low& fps) {
        return QJsonObject{
            {"by_rank", ofFrames(fps.byRank)}, {"by_mean", ofFrames(fps.byMean)}, {"by_time", ofFrames(fps.byTime)}};
    };
    return {{"frames", static_cast<qint64>(figures.frames)},
            {"average_fps", figures.averageFps > 0 ? QJsonValue(tidy(figures.averageFps)) : QJsonValue()},
            {"frame_time_ms", QJsonObject{{"p50", ofFrames(toMs(figures.p50))},
                                          {"p99", ofFrames(toMs(figures.p99))},
                                          {"max", ofFrames(toMs(figures.max))}}},
            {"low_1_percent", low(figures.onePercent)},
            {"low_0_1_percent", low(figures.tenthPercent)},
            {"stutters", ofFrames(static_cast<double>(figures.stutters.size()))}};
}

QJsonObject momentJson(const Frame& frame)
{
    return {{"at_s", toSeconds(frame.swap.time_since_epoch())}, {"ms", toMs(frame.interval)}};
}

const char* keyOf(Bound bound)
{
    return std::array{"cpu", "gpu", "cap"}.at(static_cast<std::size_t>(bound));
}

QJsonValue boundJson(const std::optional<RunBound>& bound)
{
    const std::optional<Bound> main = bound ? bound->main() : std::nullopt;
    return main ? QJsonValue(keyOf(*main)) : bound ? QJsonValue("mixed") : QJsonValue();
}

QJsonArray hitchesJson(const std::vector<Analysis::Hitch>& hitches)
{
    QJsonArray list;
    for (const Analysis::Hitch& each : hitches) {
        QJsonObject hitch = momentJson(each.frame);
        hitch["bound"] = each.cause ? QJsonValue(keyOf(each.cause->bound)) : QJsonValue();
        list.append(hitch);
    }
    return list;
}

QJsonValue latenciesJson(const RunFigures& figures)
{
    const auto json = [](const std::optional<Percentiles>& latency) {
        return latency ? QJsonObject{{"p50", tidy(toMs(latency->p50))}, {"p99", tidy(toMs(latency->p99))}}
                       : QJsonValue();
    };
    if (!figures.presentLatency && !figures.inputLatency)
        return {};
    return QJsonObject{{"to_screen", json(figures.presentLatency)}, {"input", json(figures.inputLatency)}};
}

QJsonValue modesJson(const Trace& trace)
{
    std::vector<std::pair<PresentMode, std::size_t>> modes(trace.framesByMode.begin(), trace.framesByMode.end());
    std::stable_sort(modes.begin(), modes.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    QJsonArray list;
    for (const auto& [mode, frames] : modes)
        list.append(QJsonObject{{"mode", nameOf(mode)}, {"frames", static_cast<qint64>(frames)}});
    return list.isEmpty() ? QJsonValue() : list;
}

QJsonArray otherStreamsJson(const LoggedRun& run)
{
    QJsonArray others;
    for (const Log::Stream& other : run.log->streams) {
        if (&other != run.stream)
            others.append(QJsonObject{{"process", textOrNull(other.process)},
                                      {"process_id", textOrNull(other.processId)},
                                      {"swap_chain", textOrNull(other.swapChain)},
                                      {"run", other.run > 0 ? QJsonValue(other.run) : QJsonValue()},
                                      {"frames", qint64{std::ssize(other.trace.frames)}}});
    }
    return others;
}

} // namespace

QJsonObject analysisJson(const LoggedRun& run)
{
    const Language::English english;
    const Trace& trace = run.trace();
    const Analysis& analysis = run.analysis;
    QJsonArray warnings;
    for (const Log::Warning& warning : run.stream->warnings)
        warnings.append(warning());
    QJsonObject hardware;
    for (const auto& [part, name] : run.log->hardware.parts())
        hardware[Hardware::jsonKey(part)] = name;

    QJsonObject json = figuresJson(analysis.figures.judged(), analysis.figures.hasOnlyAverage);
    json["name"] = run.name;
    json["source"] = run.log->source;
    json["guessed_column"] = textOrNull(run.log->guessedColumn);
    json["process"] = textOrNull(run.stream->process);
    json["process_id"] = textOrNull(run.stream->processId);
    json["hardware"] = hardware;
    json["sampled"] = trace.sampled;
    json["skipped_rows"] = static_cast<qint64>(run.log->skippedRows);
    json["basis"] = trace.hasFrameGeneration ? "displayed" : "presented";
    json["presented"] =
        trace.sampled ? QJsonValue() : figuresJson(analysis.figures.presented, analysis.figures.hasOnlyAverage);
    json["displayed"] = trace.displayed.empty() ? QJsonValue() : figuresJson(analysis.figures.displayed);
    json["dropped_frames"] = trace.droppedFrames ? QJsonValue(static_cast<qint64>(*trace.droppedFrames)) : QJsonValue();
    const std::optional<AnimationError>& error = analysis.figures.animationError;
    json["animation_error_ms"] =
        error ? QJsonObject{{"rms", tidy(toMs(error->rms))}, {"max", tidy(toMs(error->max))}} : QJsonValue();
    json["animation_error_is_estimate"] = error ? QJsonValue(trace.animationErrorIsEstimate) : QJsonValue();
    json["latency_ms"] = latenciesJson(analysis.figures);
    json["present_modes"] = modesJson(trace);
    json["unused_columns"] = QJsonArray::fromStringList(run.log->unusedColumns);
    json["bound"] = boundJson(analysis.bound);
    json["worst_moment"] = analysis.worstMoment ? momentJson(*analysis.worstMoment) : QJsonValue();
    json["hitches"] = trace.sampled ? QJsonValue() : hitchesJson(analysis.hitches);
    json["findings"] = FindingText::json(analysis.findings);
    json["warnings"] = warnings;
    json["other_streams"] = otherStreamsJson(run);
    return json;
}

} // namespace tickwork
