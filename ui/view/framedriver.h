#pragma once

#include "canvas.h"
#include "doorbell.h"
#include "framereader.h"
#include "surface.h"
#include "swaptracker.h"
#include "viewextras.h"
#include "waiter.h"

namespace tickwork {

/// Makes a view's frames, on whichever thread draws. It asks the FrameScheduler when and for which moment, has the
/// scene blended and drawn, and reports each swap. Frames rest while the game is paused or the view cannot be seen.
///
/// A surface calls `nextStart` and waits until then; and then `startFrame`, `paint`, `holdSwap`, swaps, and `swapped`.
class FrameDriver {
public:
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
        std::shared_ptr<const Notes> notes = std::make_shared<const Notes>();
        Presentation::Split split = Presentation::Split::None;
        /// Goes up whenever a resting view must paint again.
        std::uint64_t revision = 0;
    };
    /// All that the driver shares with the GUI thread.
    struct Mailbox {
        Orders orders;
        /// The driver takes these two. A null renderer means the built-in one.
        std::optional<std::unique_ptr<Renderer>> renderer;
        Nanos hitch{};
        /// The driver writes these.
        Camera camera;
        QStringList warnings;
    };

    /// `warned` is rung when the mailbox has warnings.
    FrameDriver(Surface& surface, Guarded<Mailbox>& mailbox, Doorbell::Button warned);

    /// When the next frame should start; empty if there is none to paint until the surface is woken.
    std::optional<WallTime> nextStart();
    /// False if the surface is to swap its last picture again, and not to call `paint`.
    bool startFrame();
    /// Draws into the bound framebuffer. It may also come without `startFrame`, when Qt asks for a picture.
    void paint();
    /// Likewise, for a picture that will not be swapped.
    void paintScreenshot();
    /// Comes before every swap, with a context current. Under a cap, it waits for the frame's deadline.
    void holdSwap();
    /// Also after a swap that the driver did not ask for.
    void swapped();
    /// In place of `swapped`, if the window turns out not to have swapped. The frame is not counted.
    void notSwapped();
    /// Whether the surface must now ask the window system when the next frame is wanted, and call `refreshed` then.
    bool awaitsRefresh() const { return m_awaitsRefresh; }
    void refreshed();
    /// The native window is going, or has changed.
    void forgetWindow() { m_tracker.forgetWindow(); }
    /// The frame that was started will not be swapped.
    void abandonFrame();
    /// Frees all GL objects. Their context must be current.
    void releaseGl() { m_canvas.release(); }
    /// Only the first call gives a warning.
    void warnOfOldGl();

    const FrameScheduler& scheduler() const { return m_scheduler; }
    bool wantsVsync() const { return m_orders.settings.vsync; }

private:
    /// The orders' and the frame source's revisions. While they stay the same, so does a resting picture.
    using Revision = std::pair<std::uint64_t, std::uint64_t>;

    void takeOrders();
    Revision revision() const;
    bool isAnimating() const;
    void rest();
    std::optional<FrameDetail> draw(const FrameTime& frame, bool mayCoast);
    void configureScheduler();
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
    bool m_awaitsRefresh = false;
    /// The last picture was not yet of the newest tick.
    bool m_isBehind = false;
    Waiter m_hold;
    std::optional<Revision> m_shown;

    /// The frame under way. It is paced if the scheduler chose its time.
    bool m_isPaced = false;
    bool m_isStarted = false;
    std::optional<WallTime> m_planned;
    WallTime m_start{};
    FrameTime m_frame;
    std::optional<FrameDetail> m_unswapped;
    bool m_followsOn = false;
    bool m_followsProbe = false;
};

} // namespace tickwork
