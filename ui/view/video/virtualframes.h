#pragma once

#include "replaycursor.h"
#include "sceneblender.h"
#include "timetypes.h"

namespace tickwork {

/// The scenes that a perfect display would show of a recording: one for each interval of game time. Calls throw
/// GameError.
class VirtualFrames {
public:
    VirtualFrames(const std::shared_ptr<Recording>& recording, Stretch stretch, Rate fps);

    /// Runs the next tick before the stretch. False once there is none, after which frames can be taken.
    bool windOn();
    /// Moves on to the next frame. False after the last.
    bool next();
    /// Three ways to show that frame. Each scene lasts until `next`. This one is the game at the frame's own moment.
    BlendedScene exact() { return blendUpTo(2, m_exactBlender); }
    /// One tick earlier, as a live loop must be in order to interpolate.
    BlendedScene tickBehind() { return blendUpTo(1, m_behindBlender); }
    /// The newest tick that has run by then.
    BlendedScene unblended() const { return {m_scenes[m_blend ? 1 : 2]}; }
    std::int64_t tick() const { return m_session.tick(); }
    const SceneComparer::Result& comparison() const { return m_replay.comparison(); }
    void finish() { m_replay.finish(); }

private:
    void step();
    BlendedScene blendUpTo(std::size_t later, SceneBlender& blender);

    ReplayCursor m_replay;
    GameSession& m_session = m_replay.session();
    Stretch m_stretch;
    Rate m_fps;
    std::int64_t m_count = 0;
    Nanos m_start{};
    /// Of the last three ticks, oldest first. The frame lies between the last two, or on the last.
    std::array<Scene, 3> m_scenes;
    Nanos m_lastStepStart{};
    /// Empty if the frame is on a tick.
    std::optional<float> m_blend;
    SceneBlender m_exactBlender;
    SceneBlender m_behindBlender;
};

} // namespace tickwork
