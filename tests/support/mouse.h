#pragma once

#include "guitest.h"

#ifdef TICKWORK_WAYLAND
#include <wayland-client.h>
#endif

namespace testing {

/// A mouse that the window system takes for a real one.
class Mouse {
public:
    virtual ~Mouse() = default;
    /// With no pause between the moves.
    virtual bool moveBy(int x, int times = 1)
    {
        return xdotool(QString("mousemove_relative -- %1 0 ").arg(x).repeated(times).trimmed());
    }
    virtual bool moveTo(QPoint place) { return xdotool(QString("mousemove %1 %2").arg(place.x()).arg(place.y())); }
    virtual bool click() { return xdotool("click 1"); }
};

#ifdef TICKWORK_WAYLAND
/// Through wlroots' virtual pointer protocol, of which only the requests that are used are described here.
class SwayMouse : public Mouse {
public:
    SwayMouse()
    {
        static constexpr wl_registry_listener listener{
            [](void* self, wl_registry* registry, std::uint32_t name, const char* kind, std::uint32_t) {
                if (std::string_view(kind) == manager.name)
                    static_cast<SwayMouse*>(self)->plugIn(
                        static_cast<wl_proxy*>(wl_registry_bind(registry, name, &manager, 1)));
            },
            [](auto...) {}};
        wl_registry* registry = wl_display_get_registry(m_display);
        wl_registry_add_listener(registry, &listener, this);
        wl_display_roundtrip(m_display);
        wl_display_roundtrip(m_display);
        wl_registry_destroy(registry);
    }
    SwayMouse(const SwayMouse&) = delete;
    SwayMouse& operator=(const SwayMouse&) = delete;
    ~SwayMouse() override
    {
        wl_proxy_destroy(m_pointer);
        wl_display_disconnect(m_display);
    }

    bool moveBy(int x, int times) override
    {
        while (times-- > 0 && send(Motion, wl_fixed_from_int(x), 0)) {
        }
        return times < 0;
    }
    bool moveTo(QPoint place) override { return send(AbsoluteMotion, place.x(), place.y(), 1280, 800); }
    bool click() override { return send(Button, leftButton, 1) && send(Button, leftButton, 0); }

private:
    enum Request : std::uint32_t { Motion, AbsoluteMotion, Button, Axis, Frame };
    static constexpr int leftButton = 0x110;
    static inline std::array<const wl_interface*, 5> anyTypes{};
    static inline const std::array<wl_message, 5> requests{{{"motion", "uff", anyTypes.data()},
                                                            {"motion_absolute", "uuuuu", anyTypes.data()},
                                                            {"button", "uuu", anyTypes.data()},
                                                            {"axis", "uuf", anyTypes.data()},
                                                            {"frame", "", anyTypes.data()}}};
    static inline const wl_interface pointer{"zwlr_virtual_pointer_v1", 1, requests.size(),
                                             requests.data(),           0, nullptr};
    static inline const wl_message create{"create_virtual_pointer", "?on", anyTypes.data()};
    static inline const wl_interface manager{"zwlr_virtual_pointer_manager_v1", 1, 1, &create, 0, nullptr};

    void plugIn(wl_proxy* factory)
    {
        m_pointer = wl_proxy_marshal_constructor(factory, 0, &pointer, nullptr, nullptr);
        wl_proxy_destroy(factory);
    }
    template <typename... Numbers>
    bool send(Request request, Numbers... numbers)
    {
        wl_proxy_marshal(m_pointer, request, 0, numbers...);
        wl_proxy_marshal(m_pointer, Frame);
        return wl_display_roundtrip(m_display) >= 0;
    }

    wl_display* m_display = wl_display_connect(nullptr);
    wl_proxy* m_pointer = nullptr;
};
#endif

inline std::unique_ptr<Mouse> plugInMouse()
{
#ifdef TICKWORK_WAYLAND
    if (isOnWayland())
        return std::make_unique<SwayMouse>();
#endif
    return std::make_unique<Mouse>();
}

inline bool isPointerHeldBy(const QWidget& view)
{
    return QWidget::mouseGrabber() == &view || view.cursor() == Qt::BlankCursor;
}

/// Also on sway, where a program cannot place its own window.
inline bool moveWindow(QWidget& window, QPoint place)
{
    if (isOnWayland())
        return execute("swaymsg",
                       {"--quiet", QString("border none, move absolute position %1 %2").arg(place.x()).arg(place.y())});
    window.setGeometry({place, window.size()});
    return eventually([&] { return window.mapToGlobal(QPoint()) == place; });
}

} // namespace testing
