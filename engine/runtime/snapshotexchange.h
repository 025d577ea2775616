#pragma once

#include "playhead.h"

#include <tickwork/scene.h>

#include <array>
#include <mutex>

namespace tickwork {

/// Carries scenes from the loop thread to the GUI thread, in a few reusable slots. The mutex guards slot numbers only,
/// so neither side ever waits for the other's work.
class SnapshotExchange {
public:
    /// Two scenes that stay as they are while this lives. There may be one at a time.
    class Reading {
    public:
        /// `choose` picks from the stamps, oldest first. It is not called if there are none.
        template <typename Choose>
        Reading(SnapshotExchange& exchange, Choose choose) : m_exchange(exchange)
        {
            const std::lock_guard lock(exchange.m_mutex);
            if (exchange.m_count == 0)
                return;
            choice = choose(std::span<const Stamp>(exchange.m_stamps.data(), exchange.m_count));
            exchange.m_pinned = {exchange.m_history[choice.from], exchange.m_history[choice.to]};
            from = exchange.m_pinned[0];
            to = exchange.m_pinned[1];
            fromStamp = exchange.m_stamps[choice.from];
            toStamp = exchange.m_stamps[choice.to];
            newestStamp = exchange.m_stamps[exchange.m_count - 1];
        }
        Reading(const Reading&) = delete;
        Reading& operator=(const Reading&) = delete;
        ~Reading();

        const Scene* from = nullptr; ///< Null before the first snapshot.
        const Scene* to = nullptr;
        Playhead::Choice choice;
        Stamp fromStamp;
        Stamp toStamp;
        Stamp newestStamp;

    private:
        SnapshotExchange& m_exchange;
    };

    /// Loop thread: an empty scene that no reader can see. Snapshots are kept back to the one that covers `keepFrom`.
    Scene& beginWrite(GameTime keepFrom);
    /// With `cut`, the earlier snapshots go, so that nothing blends across.
    void publish(const Scene& scene, const Stamp& stamp, bool cut);

private:
    static constexpr std::size_t longestHistory = Playhead::longestHistory;

    std::mutex m_mutex;
    std::array<Scene, longestHistory + 3> m_scenes;
    std::array<const Scene*, longestHistory> m_history{};
    std::array<Stamp, longestHistory> m_stamps{};
    std::size_t m_count = 0;
    std::array<const Scene*, 2> m_pinned{};
};

} // namespace tickwork
