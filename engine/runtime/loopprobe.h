#pragma once

#include "gamesession.h"
#include "looplink.h"

namespace tickwork {

/// The loop thread's side of measurement: it notes ticks, inputs, spans and watched values for the GUI thread to
/// collect. It has fixed room, and counts what does not fit.
class LoopProbe : public SpanSink {
public:
    static constexpr std::size_t mostNames = 256;

    explicit LoopProbe(LoopLink& link);

    /// Gives a batch of records its fixed room.
    static void reserve(Trace& records);

    void addTick(const TickRecord& tick);
    void addInput(const InputRecord& input);
    void addWatched(std::span<const WatchedValue> values, WallTime now, std::int64_t tick, bool isLive);
    std::int64_t recordsDropped() const { return m_dropped; }

    /// Ticks that a seek runs are not part of the trace.
    void setMuted(bool muted) { m_muted = muted; }

    void beginSpan(std::string_view name) override;
    void endSpan() override;
    void enterCall(const char* call) override;

private:
    template <typename Record>
    void add(std::vector<Record> Trace::*column, const Record& record);
    std::optional<std::uint32_t> nameIndex(std::string_view name);

    LoopLink& m_link;
    std::vector<std::string> m_names;
    std::vector<std::pair<std::optional<std::uint32_t>, WallTime>> m_openSpans;
    WallTime m_lastWatch{};
    std::int64_t m_dropped = 0;
    bool m_muted = false;
};

} // namespace tickwork
