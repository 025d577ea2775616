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
    /// Null after the last. It lasts until the next call.
    const Scene* next();
    std::int64_t tick() const { return m_session.tick(); }
    void finish() { m_session.finish(); }

private:
    void step();

    ReplayCursor m_replay;
    GameSession& m_session = m_replay.session();
    Stretch m_stretch;
    Rate m_fps;
    std::int64_t m_count = 0;
    Nanos m_start{};
    Scene m_before;
    Scene m_after;
    Nanos m_beforeTime{};
    SceneBlender m_blender;
};

} // namespace tickwork
