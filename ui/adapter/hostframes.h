#pragma once

#include "framedriver.h"

namespace tickwork {

/// Takes the frames of a host's view through a FrameDriver. The host decides when and on which thread a frame is really
/// painted, so any thread may make any call, in any order.
class HostFrames {
public:
    struct Picture {
        Picture() : blend(1) {}
        explicit Picture(const BlendedScene& shown)
            : scene(shown.scene), publishedEarlier(shown.previous ? shown.previous->published() : nullptr),
              blend(shown.blend)
        {
        }

        Scene scene;
        std::shared_ptr<const std::any> publishedEarlier;
        float blend;
    };
    /// What tells that a frame is done.
    enum class Ending {
        Swap,
        /// The widget's repaint is over.
        Repaint,
        /// The host has let go of the picture.
        Release
    };

    /// `finished` is rung after each frame.
    HostFrames(const FrameDriver::Ties& ties, Doorbell::Button finished);
    /// Lets go of the ties. Later calls do nothing, and get the last picture.
    void close();
    void setEnding(Ending ending);

    /// Empty while a frame is on its way, or if none is wanted.
    std::optional<WallTime> nextStart();
    /// The host is about to be asked for a frame.
    void ask();
    std::shared_ptr<const Picture> begin();
    void release(const Picture& picture);
    void finish();

    /// With `Ending::Repaint`: a repaint begins, whoever asked for it.
    void noteRepaint();
    /// With `Ending::Swap`: a render thread has taken up a frame; the painting is over, and the swap comes next.
    void noteRendering();
    void noteRendered();
    /// Whether a new frame is wanted, and one that began now would overtake the request for it.
    bool isTooEarlyToRender();

private:
    void open();
    void finishFrame();
    bool isRendering() const;

    std::mutex m_mutex;
    std::optional<FrameDriver> m_driver;
    Surface& m_surface;
    Doorbell::Button m_finished;
    Ending m_ending = Ending::Release;
    /// The one that the host has begun, and what it shows.
    std::optional<FrameDriver::Frame> m_frame;
    std::shared_ptr<const Picture> m_picture = std::make_shared<const Picture>();
    std::optional<WallTime> m_askedAt;
    bool m_isRepainting = false;
    /// Until the GUI thread has heard of the swap.
    std::optional<WallTime> m_renderingSince;
    bool m_hasSwapped = false;
    std::optional<WallTime> m_painted;
};

} // namespace tickwork
