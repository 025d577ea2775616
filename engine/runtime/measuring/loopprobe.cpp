#include "loopprobe.h"

#include "system.h"
#include "timer.h"

namespace tickwork {

namespace {
/// Rides out six seconds of a blocked GUI thread at 10,000 UPS.
constexpr std::size_t batchRoom = 65'536;

void reserveBatch(Trace& records)
{
    records.ticks.reserve(batchRoom);
    records.inputs.reserve(batchRoom);
    records.spans.reserve(batchRoom);
    records.watches.reserve(batchRoom);
}
} // namespace

RunProgress::Moment RunProgress::Moment::now()
{
    return {Timer::now(), os::cpuTime()};
}

void LoopProbe::prepare()
{
    m_records.with(reserveBatch);
    m_openSpans.reserve(16);
}

void LoopProbe::takeRecords(Trace& batch)
{
    batch.clearRecords();
    batch.names.clear();
    reserveBatch(batch);
    batch = m_records.exchange(std::move(batch));
}

template <typename Record>
void LoopProbe::add(std::vector<Record> Trace::*column, const Record& record)
{
    const auto records = m_records.lock();
    std::vector<Record>& rows = (*records).*column;
    if (rows.size() < batchRoom) {
        rows.push_back(record);
    } else {
        // The newest is always kept, so that counts and rates stay right.
        rows.back() = record;
        ++m_dropped;
    }
}

void LoopProbe::addTick(const TickRecord& tick)
{
    add(&Trace::ticks, tick);
}

void LoopProbe::addInput(const InputRecord& input)
{
    add(&Trace::inputs, input);
}

std::optional<std::uint32_t> LoopProbe::nameIndex(std::string_view name)
{
    const std::size_t known = m_names.names().size();
    const std::optional<std::uint32_t> index = m_names.add(name);
    if (!index)
        ++m_dropped;
    else if (*index == known)
        m_records.with([&](auto& records) { records.names.emplace_back(name); });
    return index;
}

void LoopProbe::addWatched(std::span<const WatchedValue> values, const GameSession& session, bool isSample)
{
    if (values.empty())
        return;
    m_history.with([&](auto& history) { history.add(values, session.tick(), session.rate().hertz(), isSample); });
    if (m_muted)
        return;
    const WallTime now = Timer::now();
    for (const WatchedValue& value : values) {
        if (const auto name = nameIndex(value.name))
            add(&Trace::watches, {now, *name, value.value, session.tick(), isSample});
    }
}

void LoopProbe::addScene(const Scene& scene, const GameSession& session, bool isSample)
{
    const std::span<const WatchedValue> values = scene.watched();
    m_watched.with([&](auto& watched) { watched.assign(values.begin(), values.end()); });
    addWatched(values.first(values.size() - session.watched().size()), session, isSample);
}

WatchHistory::Curve LoopProbe::curve(std::string_view name, std::int64_t first, std::int64_t last) const
{
    return m_history.with([&](const WatchHistory& history) { return history.curve(name, first, last); });
}

void LoopProbe::forgetWatchedAfter(std::int64_t tick)
{
    m_history.with([&](WatchHistory& history) { history.cutAfter(tick); });
}

void LoopProbe::beginSpan(std::string_view name)
{
    if (!m_muted)
        m_openSpans.emplace_back(nameIndex(name), Timer::now());
}

void LoopProbe::endSpan()
{
    if (m_muted)
        return;
    const auto [name, start] = m_openSpans.back();
    m_openSpans.pop_back();
    if (name)
        add(&Trace::spans, {start, Timer::now(), *name, static_cast<int>(m_openSpans.size())});
}

void LoopProbe::enterCall(const char* call)
{
    m_currentCall.store(call, std::memory_order_relaxed);
    m_callCount.store(m_callCount.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

} // namespace tickwork
