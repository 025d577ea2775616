#pragma once

#include "canvas.h"
#include "cost.h"
#include "doorbell.h"
#include "framereader.h"
#include "surface.h"
#include "swaptracker.h"
#include "viewcamera.h"
#include "viewextras.h"
#include "waiter.h"

namespace tickwork {

/// Makes a view's frames, on whichever thread draws. It asks the FrameScheduler when and for which moment, has the
/// scene blended and drawn, and reports each swap. Frames rest while the game is paused or the view cannot be seen.
///
/// A surface waits until `nextStart`, and then takes a Frame from `begin` through `paint` and `beforeSwap` to `finish`.
class FrameDriver {
public:
    /// One frame on its way. The default one stands for a swap that holds no new picture of ours.
    struct Frame {
        FrameTime time{};
        /// The scheduler chose its time. Other frames show a game at rest, or were asked for by Qt.
        bool isPaced = false;
        /// A resting view is content with this frame. One that Qt asked for does not count, since the host is owed a
        /// `frameStarting` for each new scene.
        bool isOwn = false;
        std::optional<bool> isInStep{};
        WallTime planned{};
        WallTime start{};
        /// Empty until it has been painted with a scene.
        std::optional<FrameDetail> detail{};
        WallTime swapCalled{};
    };

    /// The view's own texts, which are drawn over the game's.
    struct Notes {
        std::vector<Text> usual;
        std::vector<Text> overEmptyScene;
        std::vector<Text> leftHalf;
    };

    /// What to show, as the GUI thread last said.
    struct Orders {
        /// Null with no engine.
        std::shared_ptr<FrameSource> frames;
        /// Null if another view's frames are the ones that are counted.
        std::shared_ptr<SwapQueue> log;
        LoopSettings settings;
        Orbit orbit;
        std::shared_ptr<ViewCamera> camera = std::make_shared<ViewCamera>();
        std::shared_ptr<const Notes> notes = std::make_shared<const Notes>();
        Split split = Split::None;
        /// Goes up whenever a resting view must paint again.
        std::uint64_t revision = 0;
    };
    /// All that the driver shares with the GUI thread.
    struct Mailbox {
        Orders orders;
        /// The driver takes these three. A null renderer means the built-in one.
        std::optional<std::unique_ptr<Renderer>> renderer;
        Nanos hitch{};
        bool mayBeSeen = false;
        /// The driver writes these.
        Camera camera;
        bool isFlat = false;
        bool capturesPointer = false;
        QStringList warnings;
    };

    /// `warned` is rung when the mailbox has warnings.
    FrameDriver(Surface& surface, Guarded<Mailbox>& mailbox, Doorbell::Button warned);

    /// When the next frame should start; empty if there is none to paint until the surface is woken.
    std::optional<WallTime> nextStart();
    Frame begin();
    /// For a picture that goes out with another view's frame, and shows the same moment.
    Frame beginWith(const Frame& other);
    /// For a picture that Qt has asked for.
    Frame beginUnasked() const;
    /// Draws into the bound framebuffer.
    void paint(Frame& frame);
    /// Likewise, for a picture that is no frame.
    void paintScreenshot();
    /// With a context current. Under a cap, it waits for the frame's deadline.
    void beforeSwap(Frame& frame);
    /// After the swap, with the window's context current.
    void finish(const Frame& frame);
    /// In place of `finish`, if the window turns out not to have swapped. The frame is not counted.
    void finishUnswapped(const Frame& frame);
    /// The last picture will not do, or has not been swapped: a resting view is to paint again.
    void discardPicture();
    /// Whether the surface must now ask the window system when the next frame is wanted, and call `refreshed` then.
    bool awaitsRefresh() const { return m_awaitedSince.has_value(); }
    void refreshed();
    /// The native window is going, or has changed.
    void forgetWindow() { m_tracker.forgetWindow(); }
    /// Frees all GL objects. Their context must be current.
    void releaseGl() { m_canvas.release(); }
    /// Only the first call gives a warning.
    void warnOfOldGl();

    bool isAnimating() const;
    /// Whether the next frame may have to wait for a buffer, and nothing else would tell that from painting.
    bool mayWaitForBufferAfter(const Frame& frame) const;
    bool wantsVsync() const { return m_orders.settings.vsync; }

private:
    /// The orders' and the frame source's revisions. While they stay the same, so does a resting picture.
    using Revision = std::pair<std::uint64_t, std::uint64_t>;

    void takeOrders();
    Revision revision() const;
    void rest();
    /// Only the view whose frames are counted does this, since ticks can be in step with only one.
    void alignTicks(Frame& frame);
    std::optional<FrameDetail> draw(const FrameTime& frame, bool mayCoast);
    void configureScheduler();
    double refreshRate() const;
    void warn(const QString& message);

    Surface& m_surface;
    Guarded<Mailbox>& m_mailbox;
    Doorbell::Button m_warned;
    Orders m_orders;
    std::optional<FrameReader> m_reader;
    /// For the left half of a split view.
    std::optional<FrameReader> m_leftReader;
    Canvas m_canvas;
    const Scene m_emptyScene;
    Random m_costs;
    bool m_hasWarnedOfOldGl = false;
    int m_swapsLeftOut = 0;

    FrameScheduler m_scheduler;
    SwapTracker m_tracker{m_scheduler};
    Surface::Sync m_sync;
    /// When the last swap was called, until the window system asks for the next frame.
    std::optional<WallTime> m_awaitedSince;
    /// The last picture was not yet of the newest tick.
    bool m_isBehind = false;
    Waiter m_hold;
    std::optional<Revision> m_shown;
    /// When the next frame was meant to start.
    std::optional<WallTime> m_planned;
    Nanos m_lastLead{};
};

} // namespace tickwork
