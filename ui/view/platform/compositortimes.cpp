#include "timesources.h"

#ifdef TICKWORK_WAYLAND
#include "timer.h"
#include "waylandqueue.h"

#include <presentation-time.h>

#include <ctime>
#include <deque>
#include <map>

namespace tickwork {

namespace {

/// Through Wayland's wp_presentation. Its events are handled on the thread that swaps.
class CompositorTimes : public ScreenTimes {
public:
    CompositorTimes(wl_display* display, QWindow& window)
        : m_window(window), m_queue(display),
          m_presentation(m_queue.bind<wp_presentation>(tickwork_wp_presentation_interface))
    {
        static constexpr wp_presentation_listener listener{[](void* self, wp_presentation*, std::uint32_t clock) {
            static_cast<CompositorTimes*>(self)->m_clock = static_cast<clockid_t>(clock);
        }};
        if (m_presentation)
            wp_presentation_add_listener(m_presentation, &listener, this);
        m_queue.roundTrip();
    }

    ~CompositorTimes() override
    {
        for (const auto& [feedback, swap] : m_pending)
            wp_presentation_feedback_destroy(feedback);
        if (m_presentation)
            wp_presentation_destroy(m_presentation);
    }

    /// Offering the protocol is not enough: headless sway 1.7 does, and never says that anything was presented.
    ShownTimes source() const override { return m_hasPresented ? ShownTimes::Compositor : ShownTimes::Swap; }

    std::optional<double> refreshRate() const override { return m_rate; }

    /// Feedback belongs to the surface's next commit, which the swap makes.
    void beforeSwap(std::uint64_t swap) override
    {
        static constexpr wp_presentation_feedback_listener listener{[](void*, Feedback*, wl_output*) {}, presented,
                                                                    [](void* self, Feedback* feedback) {
                                                                        static_cast<CompositorTimes*>(self)->finish(
                                                                            feedback, std::nullopt);
                                                                    }};
        wl_surface* surface = os::surfaceOf(m_window);
        if (!surface || !m_clock || m_pending.size() >= mostUnanswered)
            return;
        Feedback* feedback = wp_presentation_feedback(m_presentation, surface);
        wp_presentation_feedback_add_listener(feedback, &listener, this);
        m_pending[feedback] = swap;
    }

    std::optional<Shown> take() override
    {
        m_queue.dispatchPending();
        if (m_news.empty())
            return std::nullopt;
        const Shown shown = m_news.front();
        m_news.pop_front();
        return shown;
    }

private:
    static constexpr std::size_t mostUnanswered = 64;
    /// A function has the same name.
    using Feedback = struct wp_presentation_feedback;

    static void presented(void* data, Feedback* feedback, std::uint32_t secondsHigh, std::uint32_t secondsLow,
                          std::uint32_t nanoseconds, std::uint32_t refresh, std::uint32_t /*countHigh*/,
                          std::uint32_t /*countLow*/, std::uint32_t /*flags*/)
    {
        auto& self = *static_cast<CompositorTimes*>(data);
        const Nanos stamp = (std::int64_t{secondsHigh} << 32 | secondsLow) * 1s + Nanos(nanoseconds);
        self.m_hasPresented = true;
        // It is 0 for a variable rate. Some compositors give an estimate, whose small changes are not a new display.
        if (const double rate = refresh > 0 ? 1e9 / refresh : 0;
            rate > 0 && std::abs(self.m_rate.value_or(0) / rate - 1) > 0.02)
            self.m_rate = rate;
        // The compositor chooses the clock, so the stamp is carried over by its age.
        timespec theirs{};
        clock_gettime(self.m_clock.value_or(CLOCK_MONOTONIC), &theirs);
        self.finish(feedback, Timer::now() - (theirs.tv_sec * 1s + Nanos(theirs.tv_nsec) - stamp));
    }

    void finish(Feedback* feedback, std::optional<WallTime> time)
    {
        m_news.push_back({m_pending.extract(feedback).mapped(), time});
        wp_presentation_feedback_destroy(feedback);
    }

    QWindow& m_window;
    os::WaylandQueue m_queue;
    wp_presentation* m_presentation;
    std::optional<clockid_t> m_clock;
    bool m_hasPresented = false;
    std::optional<double> m_rate;
    std::map<Feedback*, std::uint64_t> m_pending;
    std::deque<Shown> m_news;
};

} // namespace

std::unique_ptr<ScreenTimes> os::compositorTimes(QWindow& window)
{
    auto* display = waylandObject<wl_display>("wl_display");
    return display ? std::make_unique<CompositorTimes>(display, window) : nullptr;
}

} // namespace tickwork

#else

std::unique_ptr<tickwork::ScreenTimes> tickwork::os::compositorTimes(QWindow& /*window*/)
{
    return nullptr;
}

#endif
