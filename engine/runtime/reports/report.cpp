#include "report.h"

namespace tickwork {

namespace {

QJsonValue figure(const Distribution& values, Nanos value, Nanos unit)
{
    return values.count() > 0 ? QJsonValue(tidy(ratio(value, unit))) : QJsonValue();
}

QJsonObject percentiles(const Distribution& values, Nanos unit)
{
    return {{"p50", figure(values, values.percentile(50), unit)},
            {"p99", figure(values, values.percentile(99), unit)},
            {"max", figure(values, values.max(), unit)}};
}

QJsonValue unlessEmpty(const Distribution& values, const QJsonObject& figures)
{
    return values.count() > 0 ? QJsonValue(figures) : QJsonValue();
}

} // namespace

double tidy(double value)
{
    return std::round(value * 1e6) / 1e6;
}

QJsonObject animationErrorJson(const Distribution& errors)
{
    return {{"rms", figure(errors, errors.rms(), 1ms)}, {"max", figure(errors, errors.max(), 1ms)}};
}

QJsonObject toJson(const RunReport& report)
{
    const RunSummary& summary = report.summary;
    const Nanos length = report.end - report.begin;
    const auto inWindow = [&](const QJsonValue& value) { return report.view ? value : QJsonValue(); };
    const auto errors = [](const Distribution& values, Nanos unit) {
        return unlessEmpty(values, percentiles(values, unit));
    };
    // One event is no rate.
    const auto rate = [&](const Tally& tally, Nanos hidden) {
        return tally.count == 1 ? QJsonValue()
                                : QJsonValue(tidy(tally.rate(report.begin, report.end, report.paused + hidden)));
    };
    const RunReport::View view = report.view.value_or(RunReport::View{});
    return {
        {"game", report.game},
        {"seconds", tidy(toSeconds(length - report.paused))},
        {"paused_ms", toMs(report.paused)},
        {"ticks", qint64{summary.ticks.count}},
        {"frames", inWindow(qint64{summary.frames.count})},
        {"swaps", inWindow(qint64{summary.swaps})},
        {"ups", rate(summary.ticks, 0ns)},
        {"fps", inWindow(rate(summary.frames, view.hidden))},
        {"lost_ms", toMs(report.lost)},
        {"aligned_ms", toMs(report.aligned)},
        {"starved_frames", inWindow(qint64{summary.starvedFrames})},
        {"cpu_percent", length > 0ns ? QJsonValue(tidy(100 * ratio(report.cpuTime, length))) : QJsonValue()},
        {"scene_hash",
         report.sceneHash ? QJsonValue(QString::number(*report.sceneHash, 16).rightJustified(16, '0')) : QJsonValue()},
        {"view", inWindow(view.kind)},
        {"vsync", inWindow(QJsonObject{{"requested", view.vsyncRequested}, {"effective", view.vsyncEffective}})},
        {"shown_times",
         inWindow(std::array{"swap", "driver", "compositor", "desktop"}.at(static_cast<std::size_t>(view.shownTimes)))},
        {"times_end_at", inWindow(view.shownTimes == ShownTimes::Swap ? "swap"
                                  : view.timesEndAtCompositor         ? "compositor"
                                                                      : "screen")},
        {"hidden_ms", inWindow(toMs(view.hidden))},
        {"missed_refreshes", summary.missedRefreshes ? QJsonValue(qint64{*summary.missedRefreshes}) : QJsonValue()},
        {"prediction",
         QJsonObject{{"requested", report.predictionRequested}, {"effective", report.predictionEffective}}},
        {"align_ticks", QJsonObject{{"requested", report.alignRequested}, {"effective", report.alignEffective}}},
        {"tick_interval_error_us", errors(summary.tickIntervalError, 1us)},
        {"frame_interval_error_us", errors(summary.frameIntervalError, 1us)},
        {"input_latency_ms", errors(summary.inputLatency, 1ms)},
        {"animation_error_ms", unlessEmpty(summary.animationError, animationErrorJson(summary.animationError))},
    };
}

} // namespace tickwork
