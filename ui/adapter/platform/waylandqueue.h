#pragma once

#ifdef TICKWORK_WAYLAND
#include "windowsystem.h"

#include <qpa/qplatformnativeinterface.h>

#include <wayland-client.h>

#include <map>
#include <string>

namespace tickwork::os {

/// One of Qt's own Wayland objects, such as "wl_display" or "wl_pointer". Null on another platform.
template <typename T>
T* waylandObject(const char* name)
{
    if (!isOnWayland())
        return nullptr;
    return static_cast<T*>(QGuiApplication::platformNativeInterface()->nativeResourceForIntegration(name));
}

inline wl_surface* surfaceOf(QWindow& window)
{
    return static_cast<wl_surface*>(
        QGuiApplication::platformNativeInterface()->nativeResourceForWindow("surface", &window));
}

/// An event queue of our own on Qt's connection, with the compositor's globals. Qt's thread reads the socket, and the
/// events of what is bound here wait in this queue. It must outlive those objects, unless they move to another queue.
class WaylandQueue {
public:
    explicit WaylandQueue(wl_display* display) : m_display(display), m_queue(wl_display_create_queue(display))
    {
        static constexpr wl_registry_listener listener{
            [](void* self, wl_registry*, std::uint32_t name, const char* kind, std::uint32_t) {
                static_cast<WaylandQueue*>(self)->m_globals.emplace(kind, name);
            },
            [](void*, wl_registry*, std::uint32_t) {}};
        // Through a wrapper, so that no event can go to the default queue first.
        void* wrapper = wl_proxy_create_wrapper(display);
        wl_proxy_set_queue(static_cast<wl_proxy*>(wrapper), m_queue);
        m_registry = wl_display_get_registry(static_cast<wl_display*>(wrapper));
        wl_proxy_wrapper_destroy(wrapper);
        wl_registry_add_listener(m_registry, &listener, this);
        roundTrip();
    }
    WaylandQueue(const WaylandQueue&) = delete;
    WaylandQueue& operator=(const WaylandQueue&) = delete;
    ~WaylandQueue()
    {
        wl_registry_destroy(m_registry);
        wl_event_queue_destroy(m_queue);
    }

    bool has(const wl_interface& kind) const { return m_globals.contains(kind.name); }
    /// Null if the compositor lacks it.
    template <typename T>
    T* bind(const wl_interface& kind, std::uint32_t version = 1)
    {
        return has(kind) ? static_cast<T*>(wl_registry_bind(m_registry, m_globals[kind.name], &kind, version))
                         : nullptr;
    }
    /// Waits for the answers to all requests so far, and handles them.
    void roundTrip() { wl_display_roundtrip_queue(m_display, m_queue); }
    void dispatchPending() { wl_display_dispatch_queue_pending(m_display, m_queue); }

private:
    wl_display* m_display;
    wl_event_queue* m_queue;
    wl_registry* m_registry = nullptr;
    std::map<std::string, std::uint32_t> m_globals;
};

} // namespace tickwork::os
#endif
