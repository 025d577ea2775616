#pragma once

#include "guarded.h"
#include "trace.h"
#include "vsyncstatus.h"

namespace tickwork {

/// Carries one run's swaps from the thread that draws to the GUI thread. It has fixed room, and counts what does not
/// fit.
class SwapQueue {
public:
    struct Swap {
        WallTime returned;
        /// Empty if the swap held no new frame.
        std::optional<FrameDetail> frame;
        /// False if frames had stopped on purpose before this one, as in a pause.
        bool followsOn = false;
        /// For how long the game had run on with its window hidden, just before this one.
        Nanos hidden{};
    };
    struct Batch {
        std::vector<Swap> swaps;
        std::optional<VsyncStatus> vsync;
        std::int64_t dropped = 0;
    };

    SwapQueue()
    {
        m_batch.with([&](auto& batch) { batch.swaps.reserve(room); });
    }

    void add(const Swap& swap, const VsyncStatus& vsync)
    {
        const auto batch = m_batch.lock();
        batch->vsync = vsync;
        if (batch->swaps.size() < room)
            batch->swaps.push_back(swap);
        else
            ++batch->dropped;
    }

    void setVsync(const VsyncStatus& vsync)
    {
        m_batch.with([&](auto& batch) { batch.vsync = vsync; });
    }

    /// Replaces `batch` with what has come since the last call.
    void take(Batch& batch)
    {
        batch.swaps.clear();
        batch.swaps.reserve(room);
        batch.vsync.reset();
        batch.dropped = 0;
        batch = m_batch.exchange(std::move(batch));
    }

private:
    /// Rides out sixteen seconds of a blocked GUI thread at 1000 FPS.
    static constexpr std::size_t room = 16'384;

    Guarded<Batch> m_batch;
};

} // namespace tickwork
