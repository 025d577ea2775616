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

QJsonObject figuresJson(const FrameFigures& figures, bool areSamples = false)
{
    const auto ofFrames = [&](double value) { return areSamples ? QJsonValue() : QJsonValue(tidy(value)); };
    const auto low = [&](const FrameFigures::Low& fps) {
        return QJsonObject{
            {"by_rank", ofFrames(fps.byRank)}, {"by_mean", ofFrames(fps.byMean)}, {"by_time", ofFrames(fps.byTime)}};
    };
    return {{"frames", static_cast<qint64>(figures.frames)},
            {"average_fps", tidy(figures.averageFps)},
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
    for (const auto& [frame, cause] : hitches) {
        QJsonObject hitch = momentJson(frame);
        hitch["bound"] = cause ? QJsonValue(keyOf(cause->bound)) : QJsonValue();
        list.append(hitch);
    }
    return list;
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

    QJsonObject json = figuresJson(analysis.figures.judged(), trace.sampled);
    json["name"] = run.name;
    json["source"] = run.log->source;
    json["guessed_column"] = textOrNull(run.log->guessedColumn);
    json["process"] = textOrNull(run.stream->process);
    json["process_id"] = textOrNull(run.stream->processId);
    json["hardware"] = hardware;
    json["sampled"] = trace.sampled;
    json["skipped_rows"] = static_cast<qint64>(run.log->skippedRows);
    json["basis"] = trace.hasFrameGeneration ? "displayed" : "presented";
    json["presented"] = trace.sampled ? QJsonValue() : figuresJson(analysis.figures.presented);
    json["displayed"] = trace.displayed.empty() ? QJsonValue() : figuresJson(analysis.figures.displayed);
    json["dropped_frames"] = trace.droppedFrames ? QJsonValue(static_cast<qint64>(*trace.droppedFrames)) : QJsonValue();
    json["bound"] = boundJson(analysis.bound);
    json["worst_moment"] = analysis.worstMoment ? momentJson(*analysis.worstMoment) : QJsonValue();
    json["hitches"] = trace.sampled ? QJsonValue() : hitchesJson(analysis.hitches);
    json["findings"] = FindingText::json(analysis.findings);
    json["warnings"] = warnings;
    json["other_streams"] = otherStreamsJson(run);
    return json;
}

} // namespace tickwork
