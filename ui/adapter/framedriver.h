#pragma once

#include "cost.h"
#include "doorbell.h"
#include "framereader.h"
#include "runmeter.h"
#include "surface.h"
#include "swaptracker.h"
#include "waiter.h"

namespace tickwork {

/// Times any view's frames, on whichever thread draws. It asks the FrameScheduler when and for which moment, has the
/// scene blended, and reports each swap. Frames rest while the game is paused or the view cannot be seen.
///
/// A surface waits until `nextStart`, and then takes a Frame through `begin`, `read`, `release`, `beforeSwap` and
/// `finish`.
class FrameDriver {
public:
    /// One frame on its way. The default one stands for a swap that holds no new picture of ours.
    struct Frame {
        FrameTime time{};
        /// The scheduler chose its time. Other frames show a game at rest, or were asked for by Qt.
        bool isPaced = false;
        std::optional<bool> isInStep{};
        WallTime planned{};
        WallTime start{};
        /// Empty until it has been painted with a scene.
        std::optional<FrameDetail> detail{};
        WallTime swapCalled{};
    };

    /// What to show, as the GUI thread last said.
    struct Orders {
        /// Null with no engine.
        std::shared_ptr<FrameSource> frames;
        /// Null if another view's frames are the ones that are counted.
        std::shared_ptr<SwapQueue> log;
        LoopSettings settings;
        /// Goes up whenever a resting view must paint again.
        std::uint64_t revision = 0;
    };
    /// All that the driver shares with the GUI thread.
    struct Mailbox {
        Orders orders;
        /// The driver takes these two.
        Nanos hitch{};
        bool mayBeSeen = false;
        /// The driver writes these.
        Camera camera;
        bool isFlat = false;
        bool capturesPointer = false;
        QStringList warnings;
    };

    /// What ties a driver to its view. The surface and the mailbox must outlive it.
    struct Ties {
        ViewKind kind;
        Surface& surface;
        Guarded<Mailbox>& mailbox;
        /// Rung when the mailbox has warnings.
        Doorbell::Button warned;
    };

    explicit FrameDriver(const Ties& ties, FindWindowTimes findTimes = nullptr);

    /// When the next frame should start; empty if there is none to paint until the surface is woken.
    std::optional<WallTime> nextStart();
    Frame begin();
    /// For a picture that goes out with another view's frame, and shows the same moment.
    Frame beginWith(const Frame& other);
    /// For a picture that Qt has asked for.
    Frame beginUnasked() const;
    /// The host is being sent `frameStarting`. It is owed that for each new scene, so only this lets a view rest.
    void noteAsked() { m_shown = revision(); }
    /// The frame's scene, which stays as it is until `release`. Empty before there is one.
    std::optional<FrameReader::Picture> read(Frame& frame);
    /// With the camera that the frame was drawn through. It also does the work that a stress test adds.
    void release(const Frame& frame, const Scene& scene, const Camera& camera);
    void notePainted(Frame& frame, WallTime time) const;
    /// With a context current. Under a cap, it waits for the frame's deadline.
    void beforeSwap(Frame& frame);
    /// In place of that, for a swap that is not ours to make.
    void noteSwapCalled(Frame& frame, WallTime time);
    /// After the swap, with the window's context current.
    void finish(const Frame& frame);
    /// In place of `finish`, if the window turns out not to have swapped. The frame is not counted.
    void finishUnswapped(const Frame& frame);
    /// The last picture will not do, or has not been swapped: a resting view is to paint again. In a running view that
    /// can be seen, the wait for the next picture counts as a long frame.
    void discardPicture();
    /// Whether the surface must now ask the window system when the next frame is wanted, and call `refreshed` then.
    bool awaitsRefresh() const { return m_awaitedSince.has_value(); }
    void refreshed();
    /// The native window is going, or has changed.
    void forgetWindow() { m_tracker.forgetWindow(); }

    bool isAnimating() const;
    /// Whether `nextStart` would name a time.
    bool wantsFrame();
    /// Whether the next frame may have to wait for a buffer, and nothing else would tell that from painting.
    bool mayWaitForBufferAfter(const Frame& frame) const;
    bool wantsVsync() const { return m_orders.settings.vsync; }

protected:
    Surface::Shape shape() const { return m_ties.surface.shape(); }
    const Orders& orders() const { return m_orders; }
    /// Whether the length of this frame's work decides something.
    bool isTimed(const Frame& frame) const;
    /// A part of the last picture was not yet of the newest tick.
    void noteBehind() { m_isBehind = true; }
    /// Makes a resting view paint once more.
    void paintAgain() { m_shown.reset(); }
    void warn(const QString& message);

    /// For waits inside a frame.
    Waiter m_hold;

private:
    /// The orders' and the frame source's revisions. While they stay the same, so does a resting picture.
    using Revision = std::pair<std::uint64_t, std::uint64_t>;

    void takeOrders();
    Revision revision() const;
    void forgetPlan();
    /// Frames stop on purpose, so the gap is in no figure.
    void rest();
    /// Only the view whose frames are counted does this, since ticks can be in step with only one.
    void alignTicks(Frame& frame);
    void noteWork(const Frame& frame, WallTime end);
    void noteSwap(Frame& frame, WallTime called);
    void configureScheduler();
    double refreshRate() const;

    const Ties m_ties;
    Orders m_orders;
    std::optional<FrameReader> m_reader;
    Random m_costs;
    int m_swapsLeftOut = 0;

    FrameScheduler m_scheduler;
    SwapTracker m_tracker;
    Surface::Sync m_sync;
    /// When the last swap was called, until the window system asks for the next frame.
    std::optional<WallTime> m_awaitedSince;
    /// The last picture was not yet of the newest tick.
    bool m_isBehind = false;
    std::optional<Revision> m_shown;
    /// When the next frame was meant to start.
    std::optional<WallTime> m_planned;
    Nanos m_lastLead{};
};

} // namespace tickwork
