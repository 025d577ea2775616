#include "relativepointer.h"

#ifdef TICKWORK_XINPUT
#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

#include <xcb/xinput.h>

#include <map>

namespace tickwork::os {

namespace {

template <typename Reply>
using Owned = std::unique_ptr<Reply, decltype([](void* reply) { std::free(reply); })>;

double valueOf(xcb_input_fp3232_t number)
{
    return number.integral + std::ldexp(number.frac, -32);
}

/// Through XInput 2's raw events. They have the desktop's acceleration, and moving the pointer by program makes none.
class X11Pointer : public RelativePointer, public QAbstractNativeEventFilter {
public:
    X11Pointer(xcb_connection_t* connection, std::uint8_t extension, const QWindow& window, Moved moved)
        : m_connection(connection), m_extension(extension), m_pixelRatio(window.devicePixelRatio()),
          m_desktop(window.screen()->virtualSize()), m_moved(std::move(moved))
    {
        select(XCB_INPUT_XI_EVENT_MASK_RAW_MOTION);
        qGuiApp->installNativeEventFilter(this);
    }
    ~X11Pointer() override { select(0); }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        const auto* event = static_cast<const xcb_input_raw_motion_event_t*>(message);
        if ((event->response_type & 0x7f) != XCB_GE_GENERIC || event->extension != m_extension ||
            event->event_type != XCB_INPUT_RAW_MOTION || event->valuators_len == 0)
            return false;
        // It has a value for each axis whose bit is set. The first two are X and Y, and the rest are wheels.
        const std::uint32_t axes = *xcb_input_raw_button_press_valuator_mask(event);
        const xcb_input_fp3232_t* values = xcb_input_raw_button_press_axisvalues(event);
        const QPointF value((axes & 1) != 0 ? valueOf(values[0]) : 0, (axes & 2) != 0 ? valueOf(values[axes & 1]) : 0);
        Device& device = deviceOf(event->sourceid);
        if (!device.range)
            m_moved(value / m_pixelRatio, event->time);
        else if ((axes & 3) == 3)
            m_moved(device.motion.moveTo({value.x() / device.range->width() * m_desktop.width(),
                                          value.y() / device.range->height() * m_desktop.height()}),
                    event->time);
        return false;
    }

private:
    struct Device {
        /// Of its axes, if it gives positions and not movements.
        std::optional<QSizeF> range;
        TabletMotion motion;
    };

    void select(std::uint32_t events)
    {
        const struct {
            xcb_input_event_mask_t head;
            std::uint32_t events;
        } mask{{XCB_INPUT_DEVICE_ALL_MASTER, 1}, events};
        for (auto screen = xcb_setup_roots_iterator(xcb_get_setup(m_connection)); screen.rem > 0;
             xcb_screen_next(&screen))
            xcb_input_xi_select_events(m_connection, screen.data->root, 1, &mask.head);
        xcb_flush(m_connection);
    }

    Device& deviceOf(xcb_input_device_id_t id)
    {
        const auto [known, isNew] = m_devices.try_emplace(id);
        if (isNew)
            known->second.range = absoluteRangeOf(id);
        return known->second;
    }

    std::optional<QSizeF> absoluteRangeOf(xcb_input_device_id_t id) const
    {
        const Owned<xcb_input_xi_query_device_reply_t> reply(
            xcb_input_xi_query_device_reply(m_connection, xcb_input_xi_query_device(m_connection, id), nullptr));
        if (!reply || reply->num_infos == 0)
            return std::nullopt;
        QSizeF range;
        for (auto each =
                 xcb_input_xi_device_info_classes_iterator(xcb_input_xi_query_device_infos_iterator(reply.get()).data);
             each.rem > 0; xcb_input_device_class_next(&each)) {
            const auto* axis = reinterpret_cast<const xcb_input_valuator_class_t*>(each.data);
            if (axis->type == XCB_INPUT_DEVICE_CLASS_TYPE_VALUATOR && axis->number < 2 &&
                axis->mode == XCB_INPUT_VALUATOR_MODE_ABSOLUTE)
                (axis->number == 0 ? range.rwidth() : range.rheight()) = valueOf(axis->max) - valueOf(axis->min);
        }
        return range.isEmpty() ? std::nullopt : std::optional(range);
    }

    xcb_connection_t* m_connection;
    std::uint8_t m_extension;
    double m_pixelRatio;
    QSize m_desktop;
    Moved m_moved;
    std::map<xcb_input_device_id_t, Device> m_devices;
};

} // namespace

std::unique_ptr<RelativePointer> x11Pointer(QWindow& window, RelativePointer::Moved moved)
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const xcb_query_extension_reply_t* extension =
        x11 ? xcb_get_extension_data(x11->connection(), &xcb_input_id) : nullptr;
    if (!extension || !extension->present)
        return nullptr;
    return std::make_unique<X11Pointer>(x11->connection(), extension->major_opcode, window, std::move(moved));
}

} // namespace tickwork::os

#else

std::unique_ptr<tickwork::os::RelativePointer> tickwork::os::x11Pointer(QWindow& /*window*/,
                                                                        RelativePointer::Moved /*moved*/)
{
    return nullptr;
}

#endif
