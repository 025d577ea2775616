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

void LoopProbe::setNewestScene(const Scene& scene)
{
    m_watched.with([&](auto& watched) { watched.assign(scene.watched().begin(), scene.watched().end()); });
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
