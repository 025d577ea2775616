#pragma once

#include "enginecore.h"
#include "sceneblender.h"

namespace tickwork {

/// Finds the scene for a frame of one run: it asks the Playhead which snapshots, and blends them.
class ScenePresenter {
public:
    /// Calls `draw` with the scene, and returns what was shown; does neither before the first snapshot.
    template <typename Draw>
    std::optional<FrameDetail> present(const EngineCore& core, const FrameTime& frame, Draw draw)
    {
        LoopLink& link = *core.link();
        const Stepper stepper = core.status().stepper;
        const SnapshotExchange::Reading reading(link.snapshots, [&](std::span<const Stamp> stamps) {
            return m_playhead.choose(frame, stepper.clock(), stepper.snapshotGap(), stamps,
                                     core.settings().interpolation);
        });
        if (!reading.to)
            return std::nullopt;
        link.drawnBehind = m_playhead.reach(stepper.clock(), stepper.snapshotGap());
        draw(sceneOf(reading));
        return describeFrame(reading.choice, reading.fromStamp, reading.toStamp, reading.newestStamp, stepper.clock());
    }

private:
    const Scene& sceneOf(const SnapshotExchange::Reading& reading)
    {
        if (reading.from != reading.to)
            return m_blender.blend(*reading.from, *reading.to, reading.choice.blend);
        m_blender.clear();
        return *reading.to;
    }

    Playhead m_playhead;
    SceneBlender m_blender;
};

} // namespace tickwork
