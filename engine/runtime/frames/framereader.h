#pragma once

#include "framesource.h"
#include "sceneblender.h"
#include "trace.h"

#include <memory>

namespace tickwork {

/// One view's way into a FrameSource, on that view's thread. It asks the Playhead which snapshots a frame shows, and
/// blends them.
class FrameReader {
public:
    struct Picture : BlendedScene {
        /// What it shows. The caller adds the frame's own times.
        FrameDetail detail;
        bool isNewest;
    };

    explicit FrameReader(std::shared_ptr<FrameSource> source);
    FrameReader(const FrameReader&) = delete;
    FrameReader& operator=(const FrameReader&) = delete;
    ~FrameReader();

    /// Empty before the first snapshot. The scene stays as it is until the next `read` or `release`.
    std::optional<Picture> read(const FrameTime& frame, bool interpolate, bool usePrediction = true);
    /// Lets the loop use the scene's slots again.
    void release();

private:
    std::shared_ptr<FrameSource> m_source;
    std::list<FrameSource::Claim>::iterator m_claim;
    Playhead m_playhead;
    SceneBlender m_blender;
};

} // namespace tickwork
