#include "tracewriter.h"

#include "csvtext.h"
#include "files.h"
#include "usererror.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace tickwork {

namespace {

enum Track { TickTrack = 1, FrameTrack = 2, InputTrack = 3 };

QByteArray csvMs(std::optional<Nanos> time)
{
    return time ? QByteArray::number(toMs(*time), 'f', 4) : QByteArray("NA");
}

QByteArray jsonText(const std::string& text)
{
    const QByteArray array = QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2);
}

QByteArray microseconds(Nanos time)
{
    return QByteArray::number(ratio(time, 1us), 'f', 3);
}

std::optional<WallTime> earliest(const Trace& trace)
{
    WallTime time = WallTime::max();
    if (!trace.ticks.empty())
        time = trace.ticks.front().due;
    if (!trace.frames.empty())
        time = std::min({time, trace.frames.front().swap - trace.frames.front().interval, trace.details.front().start});
    if (!trace.spans.empty())
        time = std::min(time, trace.spans.front().start);
    if (!trace.inputs.empty())
        time = std::min(time, trace.inputs.front().received);
    return time == WallTime::max() ? std::nullopt : std::optional(time);
}

} // namespace

TraceWriter::Format TraceWriter::formatOf(const QString& path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return Format::Csv;
    if (!path.endsWith(".json", Qt::CaseInsensitive))
        throw UsageError(Files::tr("\"%1\" must end in .csv (a row a frame) or .json (Chrome trace events)").arg(path));
    return Format::ChromeEvents;
}

void TraceWriter::save(const QString& path, const Trace& trace, const QString& game)
{
    TraceWriter writer(formatOf(path));
    Files::save(path, writer.begin() + writer.add(trace, game) + writer.end());
}

QByteArray TraceWriter::begin() const
{
    if (m_format == Format::Csv) {
        return "Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents,MsCPUBusy,MsAnimationError,"
               "AnimationTime,MsBudget,MsDelay,FromTick,ToTick,Blend,Starved,MsUntilDisplayed,MsBetweenDisplayChange\n";
    }
    QByteArray json = R"({"displayTimeUnit":"ms","traceEvents":[)"
                      "\n"
                      R"({"ph":"M","pid":1,"name":"process_name","args":{"name":"Tickwork"}})";
    for (const auto& [track, name] :
         {std::pair(TickTrack, "GAME_LOOP_THREAD"), {FrameTrack, "Frames"}, {InputTrack, "Input"}}) {
        json += ",\n"
                R"({"ph":"M","pid":1,"tid":)" +
                QByteArray::number(track) + R"(,"name":"thread_name","args":{"name":")" + name + "\"}}";
    }
    return json;
}

QByteArray TraceWriter::add(const Trace& part, const QString& game)
{
    if (!m_origin)
        m_origin = earliest(part);
    if (!m_origin)
        return {};
    return m_format == Format::Csv ? csvRows(part, game) : chromeEvents(part);
}

QByteArray TraceWriter::end() const
{
    return m_format == Format::Csv ? "" : "\n]}\n";
}

QByteArray TraceWriter::csvRows(const Trace& part, const QString& game) const
{
    const QByteArray stream = csvText(game) + ',' + QByteArray::number(QCoreApplication::applicationPid()) + ",0x0";
    QByteArray rows;
    for (std::size_t i = 0; i < part.frames.size(); ++i) {
        const Frame& frame = part.frames[i];
        const FrameDetail& detail = part.details[i];
        rows += QByteArrayList{stream,
                               QByteArray::number(toSeconds(frame.swap - *m_origin), 'f', 7),
                               csvMs(frame.interval),
                               csvMs(detail.painted - detail.start),
                               csvMs(part.animationErrors[i]),
                               csvMs(detail.drawn.time_since_epoch()),
                               csvMs(detail.budget),
                               csvMs(behindTheClock(frame.swap, detail)),
                               QByteArray::number(detail.fromTick),
                               QByteArray::number(detail.toTick),
                               QByteArray::number(detail.blend, 'f', 4),
                               detail.starved ? "1" : "0",
                               csvMs(detail.shown ? std::optional(*detail.shown - detail.swapCalled) : std::nullopt),
                               csvMs(detail.shownInterval) + '\n'}
                    .join(',');
    }
    return rows;
}

QByteArray TraceWriter::chromeEvents(const Trace& part) const
{
    QByteArray json;
    const auto event = [&](const char* phase, Track track, const QByteArray& name, WallTime time,
                           const QByteArray& rest) {
        json.append(",\n{\"ph\":\"").append(phase).append(R"(","pid":1,"tid":)").append(QByteArray::number(track));
        json.append(",\"name\":")
            .append(name)
            .append(",\"ts\":")
            .append(microseconds(time - *m_origin))
            .append(rest)
            .append('}');
    };
    const auto slice = [&](Track track, const QByteArray& name, WallTime start, WallTime end, const QByteArray& args) {
        event("X", track, name, start, ",\"dur\":" + microseconds(end - start) + ",\"args\":{" + args + '}');
    };
    QByteArrayList names;
    for (const std::string& name : part.names)
        names << jsonText(name);

    for (const TickRecord& tick : part.ticks) {
        slice(TickTrack, "\"tick\"", tick.start, tick.end,
              "\"tick\":" + QByteArray::number(tick.tick) + ",\"late_us\":" + microseconds(tick.start - tick.due) +
                  ",\"lost_us\":" + microseconds(tick.lost));
    }
    for (const SpanRecord& span : part.spans)
        slice(TickTrack, names.at(span.name), span.start, span.end, {});
    for (std::size_t i = 0; i < part.frames.size(); ++i) {
        const FrameDetail& detail = part.details[i];
        slice(FrameTrack, "\"paint\"", detail.start, detail.painted,
              "\"from_tick\":" + QByteArray::number(detail.fromTick) + ",\"to_tick\":" +
                  QByteArray::number(detail.toTick) + ",\"blend\":" + QByteArray::number(detail.blend) +
                  ",\"starved\":" + (detail.starved ? "true" : "false"));
        slice(FrameTrack, "\"swap\"", detail.painted, part.frames[i].swap, {});
        if (detail.shown)
            event("i", FrameTrack, "\"shown\"", *detail.shown, R"(,"s":"t")");
    }
    for (const InputRecord& input : part.inputs)
        event("i", InputTrack, "\"input\"", input.received,
              R"(,"s":"t","args":{"tick":)" + QByteArray::number(input.tick) + '}');
    for (const WatchRecord& watch : part.watches) {
        if (std::isfinite(watch.value))
            event("C", TickTrack, names.at(watch.name), watch.time,
                  // A viewer would draw any other key of "args" as a second counter.
                  (watch.isSample ? R"(,"cat":"sampled","tick":)" : R"(,"tick":)") + QByteArray::number(watch.tick) +
                      R"(,"args":{"value":)" + QByteArray::number(watch.value, 'g', 12) + '}');
    }
    return json;
}

} // namespace tickwork
