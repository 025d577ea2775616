#pragma once

#include "presentmode.h"
#include "timetypes.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tickwork {

struct TickRecord {
    std::int64_t sequence = 0; ///< Counts the ticks that ran, so a gap shows records that were not kept.
    std::int64_t tick = 0;     ///< The game's own number, which a rewind turns back.
    WallTime due{};
    WallTime start{};
    WallTime end{};
    Nanos lost{}; ///< Game time dropped just before it.
    /// The interval asked for since the tick before; empty after a pause, a change of rate, or at max speed.
    std::optional<Nanos> period{};
};

/// What every source knows of a frame.
struct Frame {
    WallTime swap{};
    Nanos interval{}; ///< Since the swap before.
};

/// How long the processors worked on a frame, as some logs tell. Both are zero where that is not known.
struct FrameWork {
    Nanos cpu{};
    Nanos gpu{};
};

/// How long something took to reach the screen. `time` is the swap of the frame that brought it.
struct Latency {
    WallTime time{};
    Nanos length{};
};

/// The swap from which frames took this way to the screen.
struct ModeStart {
    WallTime time{};
    PresentMode mode{};
};

/// What only a loop of our own, live or simulated, knows of a frame.
struct FrameDetail {
    WallTime planned{}; ///< When painting should have started.
    WallTime start{};
    WallTime painted{};
    std::optional<Nanos> budget{};
    std::int64_t fromTick = 0;
    std::int64_t toTick = 0;
    float blend = 1;
    bool starved = false;
    /// Whether the ticks were kept just ahead of the frames. Empty in a pause, and for a frame that Qt asked for.
    std::optional<bool> isInStep{};
    GameTime drawn{};
    GameTime toTime{};
    /// Game seconds a second; empty if game time does not follow the wall.
    std::optional<double> speed{};
    WallTime drawnDue{}; ///< When the drawn moment was due.
    Nanos blendDelay{};  ///< How far behind the newest snapshot it is, in wall time.
    WallTime swapCalled{};
    /// All of the swap's time went into Qt's composing of the window: it is a widget's, and did not wait for the
    /// display.
    bool swapIsComposing = false;
    ShownTimes shownTimes = ShownTimes::Swap;
    /// When it reached the screen, if the system tells; and how long after the last one that did. Where the system does
    /// tell, a frame without this was never shown.
    std::optional<WallTime> shown{};
    std::optional<Nanos> shownInterval{};
};

/// When a frame was on screen, as far as that is known: the return of its swap stands in where the system does not
/// tell.
inline std::optional<WallTime> onScreen(WallTime swap, const FrameDetail& detail)
{
    return detail.shownTimes == ShownTimes::Swap ? swap : detail.shown;
}

/// From when a frame's moment was due until it was on screen. Empty if it never was, or if nothing was due.
inline std::optional<Nanos> behindTheClock(WallTime swap, const FrameDetail& detail)
{
    const std::optional<WallTime> shown = onScreen(swap, detail);
    return detail.speed && shown ? std::optional(*shown - detail.drawnDue) : std::nullopt;
}

/// The stretches that an input's latency is made of, in order.
enum LatencyPart { WaitingForTick, InTick, Blending, Painting, WaitingForScreen, LatencyPartCount };
using LatencyParts = std::array<Nanos, LatencyPartCount>;

struct InputRecord {
    WallTime received{};
    std::int64_t tick = 0;
    GameTime tickTime{};
    /// Of the first tick that had it, which may be a provisional one.
    WallTime tickStart{};
    WallTime tickEnd{};
    /// When the first frame that showed that tick was on screen.
    std::optional<WallTime> shown{};
    LatencyParts parts{};
};

struct SpanRecord {
    WallTime start{};
    WallTime end{};
    std::uint32_t name = 0;
    int depth = 0;
};

struct WatchRecord {
    WallTime time{};
    std::uint32_t name = 0;
    double value = 0;
    std::int64_t tick = 0;
    /// Ticks before this one were skipped, since the scene that has the value was not asked for.
    bool isSample = false;
};

/// A live, simulated or imported run, oldest first. What its source lacks is empty.
struct Trace {
    std::vector<Frame> frames{};
    /// These three are each empty, or as long as `frames`.
    std::vector<FrameDetail> details{};
    std::vector<std::optional<Nanos>> animationErrors{};
    std::vector<FrameWork> work{};
    /// From a log: the frames that reached the screen, each with its time since the one before did.
    std::vector<Frame> displayed{};
    /// From a log that tells: how many frames never reached the screen.
    std::optional<std::size_t> droppedFrames{};
    /// The driver adds frames of its own, so presents say little about what was seen.
    bool hasFrameGeneration = false;
    /// From a log: since each displayed frame was presented, and since the earliest input that it shows.
    std::vector<Latency> presentLatencies{};
    std::vector<Latency> inputLatencies{};
    /// From a log: how many frames each mode had, and the modes of the displayed ones, in turn.
    std::map<PresentMode, std::size_t> framesByMode{};
    std::vector<ModeStart> modeStarts{};
    /// The log has no game times, so its tool took each frame to show the moment at which the CPU began it.
    bool animationErrorIsEstimate = false;
    /// The log has no busy times, so `work` was worked out from when the GPU finished each frame.
    bool workIsEstimate = false;

    std::vector<TickRecord> ticks{};
    std::vector<InputRecord> inputs{};
    std::vector<SpanRecord> spans{}; ///< In order of their ends.
    /// Empty while a run is recorded. An export takes them from the run's ValueLog.
    std::vector<WatchRecord> watches{};
    std::vector<std::string> names{}; ///< Of spans and watched values.

    /// Its rows are samples taken now and then, not every frame.
    bool sampled = false;
    /// They differ so much that what lay between them may be anything.
    bool samplesAreWild = false;
    /// A frame time may be off by this much, since the log rounds or smooths them. Zero if they are exact.
    Nanos coarseness{};
    /// The display's period, if vsync was in effect on a display that we know.
    std::optional<Nanos> refresh{};
    /// The refreshes that the program asked each frame to last, 0 meaning no vsync.
    std::optional<int> syncInterval{};

    /// The frames that the figures and findings describe.
    const std::vector<Frame>& judgedFrames() const { return hasFrameGeneration ? displayed : frames; }
    /// Empties the records, keeping their storage and the names.
    void clearRecords();
};

/// A live run's frames as a log would have them: from time 0, with no gaps for pauses, and with their times on screen.
Trace asLogged(const Trace& live);

/// Whether frames had stopped on purpose, as in a pause, between this one and the one before.
inline bool followsGap(const std::vector<Frame>& frames, std::size_t index)
{
    return index > 0 && frames[index].swap - frames[index].interval != frames[index - 1].swap;
}

/// The moment by which each kind of record is ordered.
inline WallTime timeOf(const Frame& frame)
{
    return frame.swap;
}
inline WallTime timeOf(const Latency& latency)
{
    return latency.time;
}
inline WallTime timeOf(const ModeStart& start)
{
    return start.time;
}
inline WallTime timeOf(const TickRecord& tick)
{
    return tick.end;
}
inline WallTime timeOf(const InputRecord& input)
{
    return input.received;
}
inline WallTime timeOf(const SpanRecord& span)
{
    return span.end;
}

/// The index of the first record at or after `time`.
template <typename Record>
std::size_t indexAt(const std::vector<Record>& records, WallTime time)
{
    const auto before = [time](const Record& record) { return timeOf(record) < time; };
    return static_cast<std::size_t>(std::partition_point(records.begin(), records.end(), before) - records.begin());
}

template <typename Record>
std::span<const Record> recordsIn(const std::vector<Record>& records, WallTime from, WallTime to = WallTime::max())
{
    const std::size_t first = indexAt(records, from);
    return std::span(records).subspan(first, std::max(indexAt(records, to), first) - first);
}

} // namespace tickwork
