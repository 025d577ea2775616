#include "tracestream.h"

#include "files.h"
#include "usererror.h"

#include <QIODevice>

namespace tickwork {

namespace {
/// Half a minute of a disk that does not answer.
constexpr std::size_t mostWaitingParts = 300;
/// About as many as the writer gets through before the next part comes.
constexpr std::size_t mostValuesInPart = 65'536;
} // namespace

TraceStream::TraceStream(RunMeter& meter, RunValues& values, const QString& path)
    : m_meter(meter), m_values(TraceWriter::formatOf(path) == TraceWriter::Format::Csv ? nullptr : &values),
      m_thread(QStringLiteral("TRACE_WRITER"), [this, path] { write(path); })
{
}

TraceStream::~TraceStream()
{
    close();
}

void TraceStream::follow(const QString& game)
{
    // What the last run left has names from that run.
    m_growing.trace.clearRecords();
    m_growing.game = game;
    m_meter.recorder().copyTo(&m_growing.trace);
}

void TraceStream::handOver()
{
    Trace& trace = m_growing.trace;
    if (trace.frames.empty() && trace.ticks.empty())
        return;
    trace.names = m_meter.trace().names;
    if (m_values)
        m_dropped += m_values->addTo(trace, mostValuesInPart);
    m_hasSamples = m_hasSamples || std::any_of(trace.watches.begin(), trace.watches.end(),
                                               [](const WatchRecord& watch) { return watch.isSample; });
    {
        const auto queue = m_queue.lock();
        if (queue->parts.size() < mostWaitingParts && !queue->failure)
            queue->parts.push_back(m_growing);
        else
            m_dropped += static_cast<std::int64_t>(trace.frames.size() + trace.ticks.size());
    }
    trace.clearRecords();
    m_waiter.wake();
}

void TraceStream::close()
{
    m_meter.recorder().copyTo(nullptr);
    m_queue.with([&](auto& queue) { queue.closed = true; });
    m_waiter.wake();
    m_thread.join();
}

std::int64_t TraceStream::finish()
{
    m_meter.collect();
    handOver();
    m_queue.with([&](auto& queue) { queue.wanted = true; });
    close();
    if (const std::optional<QString> failure = m_queue.with([](const auto& queue) { return queue.failure; }))
        throw UserError(*failure);
    return m_dropped + m_meter.recordsDropped();
}

void TraceStream::write(const QString& path)
{
    try {
        TraceWriter writer(TraceWriter::formatOf(path));
        Files::save(path, [&](QIODevice& file) {
            bool writable = file.write(writer.begin()) >= 0;
            for (bool closed = false; writable && !closed;) {
                m_waiter.waitForWake();
                std::deque<Part> parts;
                {
                    const auto queue = m_queue.lock();
                    parts.swap(queue->parts);
                    closed = queue->closed;
                }
                for (const Part& part : parts)
                    writable = writable && file.write(writer.add(part.trace, part.game)) >= 0;
            }
            if (writable && !m_queue.with([](const auto& queue) { return queue.wanted; }))
                throw UserError(tr("The trace was not finished, so the old file stays."));
            if (writable)
                file.write(writer.end());
        });
    } catch (const UserError& error) {
        m_queue.with([&](auto& queue) { queue.failure = error.message(); });
    }
}

} // namespace tickwork
