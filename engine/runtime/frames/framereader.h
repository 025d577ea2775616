#pragma once

#include "framesource.h"
#include "sceneblender.h"
#include "tickaligner.h"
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

    /// For one reader of a source, before each of its paced frames. It keeps the ticks in step with those, and may wait
    /// for a tick for up to the frame's `patience`.
    TickAligner::Plan align(const FrameTime& frame);
    /// Frames have stopped for a while.
    void interrupt() { m_aligner = {}; }
    /// Empty before the first snapshot. The scene stays as it is until the next `read` or `release`.
    std::optional<Picture> read(FrameTime frame, bool interpolate, bool usePrediction = true);
    /// Lets the loop use the scene's slots again.
    void release();

private:
    std::shared_ptr<FrameSource> m_source;
    std::list<FrameSource::Claim>::iterator m_claim;
    Playhead m_playhead;
    TickAligner m_aligner;
    Waiter m_waiter;
    SceneBlender m_blender;
};

} // namespace tickwork
