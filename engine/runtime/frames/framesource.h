#pragma once

#include "playhead.h"
#include "waiter.h"

#include <tickwork/scene.h>

#include <array>
#include <atomic>
#include <deque>
#include <functional>
#include <list>
#include <mutex>

namespace tickwork {

/// Carries one run's scenes, and its clock, from the loop thread to any number of FrameReaders on any threads. Scenes
/// live in reusable slots. The mutex guards only which slot is whose, so nobody waits for another thread's work.
class FrameSource {
public:
    struct State {
        bool isRunning = false;
        bool isCoasting = false;
        /// Changes with every new scene and every pause, so that a resting view can tell that its picture is old.
        std::uint64_t revision = 0;
    };

    /// How the snapshots are spaced, in game time.
    struct Spacing {
        /// How far frames must stay behind the clock to have two snapshots to blend; and how far if they leave out
        /// predictions.
        Nanos gap{};
        Nanos realGap{};
        /// That of one tick, if ticks may be kept in step with the frames.
        std::optional<Nanos> interval{};
    };

    /// Both are called on a view's thread: `firstShown` once, when the first scene has reached the screen; and
    /// `wakeLoop` when the `cue` cannot wait for the next tick.
    explicit FrameSource(
        std::function<void()> firstShown = [] {}, std::function<void()> wakeLoop = [] {})
        : m_firstShown(std::move(firstShown)), m_wakeLoop(std::move(wakeLoop))
    {
    }

    /// For the loop thread: an empty scene that no reader can see.
    Scene& beginWrite(WallTime now);
    /// With `cut`, the earlier snapshots go, so that nothing blends across.
    void publish(const Scene& scene, const Stamp& stamp, bool cut);
    void dropPrediction();
    void setClock(const GameClock& clock, const Spacing& spacing);
    TickCue cue() const;

    State state() const;
    void noteShown();
    bool wasShown() const { return m_wasShown; }

private:
    friend class FrameReader;
    static constexpr std::size_t longestHistory = Playhead::longestHistory;

    /// What one reader needs to be left alone.
    struct Claim {
        const Scene* from = nullptr;
        const Scene* to = nullptr;
        /// How far behind the clock it draws, in game time.
        Nanos reach{};
        /// Set while it waits for a snapshot.
        Waiter* waiter = nullptr;
    };

    bool endsInPrediction() const { return m_count > 0 && m_stamps[m_count - 1].isPrediction; }
    bool isInUse(const Scene& scene) const;

    std::function<void()> m_firstShown;
    std::function<void()> m_wakeLoop;
    std::atomic<bool> m_wasShown = false;
    /// Only the loop thread touches these two containers.
    std::deque<Scene> m_slots;
    std::vector<Scene*> m_unused;

    mutable std::mutex m_mutex;
    std::array<const Scene*, longestHistory> m_history{};
    std::array<Stamp, longestHistory> m_stamps{};
    std::size_t m_count = 0;
    std::list<Claim> m_claims;
    /// It has the cue's shift even before the loop has taken that.
    GameClock m_clock;
    TickCue m_cue;
    Spacing m_spacing;
    std::uint64_t m_revision = 0;
};

} // namespace tickwork
