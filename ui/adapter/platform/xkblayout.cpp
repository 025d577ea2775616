#include "keyposition.h"

#ifdef TICKWORK_XKB
#include "waylandqueue.h"

#include <QFile>

#include <xkbcommon/xkbcommon-x11.h>

namespace tickwork::os {

namespace {

/// A keyboard may have several layouts to switch between.
struct Keymap {
    std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context{xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                                                       xkb_context_unref};
    std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)> keys{nullptr, xkb_keymap_unref};
    xkb_layout_index_t layout = 0;
};

void readFromX11(Keymap& keymap)
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const int device = x11 ? xkb_x11_get_core_keyboard_device_id(x11->connection()) : -1;
    if (device < 0)
        return;
    keymap.keys.reset(xkb_x11_keymap_new_from_device(keymap.context.get(), x11->connection(), device, {}));
    if (xkb_state* state =
            keymap.keys ? xkb_x11_state_new_from_device(keymap.keys.get(), x11->connection(), device) : nullptr) {
        keymap.layout = xkb_state_serialize_layout(state, XKB_STATE_LAYOUT_EFFECTIVE);
        xkb_state_unref(state);
    }
}

/// A compositor sends its keymap to each new wl_keyboard, and the layout in use if this program has the focus.
void readFromWayland([[maybe_unused]] Keymap& keymap)
{
#ifdef TICKWORK_WAYLAND
    static constexpr wl_keyboard_listener listener{
        [](void* data, wl_keyboard*, std::uint32_t /*format*/, int descriptor, std::uint32_t size) {
            auto& target = *static_cast<Keymap*>(data);
            QFile file;
            const bool isOpen = file.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle);
            if (const uchar* text = isOpen && size > 0 ? file.map(0, size, QFileDevice::MapPrivateOption) : nullptr)
                target.keys.reset(xkb_keymap_new_from_buffer(target.context.get(), reinterpret_cast<const char*>(text),
                                                             qstrnlen(reinterpret_cast<const char*>(text), size),
                                                             XKB_KEYMAP_FORMAT_TEXT_V1, {}));
        },
        [](auto...) {},
        [](auto...) {},
        [](auto...) {},
        [](void* data, wl_keyboard*, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t layout) {
            static_cast<Keymap*>(data)->layout = layout;
        },
        [](auto...) {}};
    // Asking a seat for a keyboard that it lacks is a fatal error.
    if (!waylandObject<wl_keyboard>("wl_keyboard"))
        return;
    WaylandQueue queue(waylandObject<wl_display>("wl_display"));
    auto* seat = queue.bind<wl_seat>(wl_seat_interface, WL_SEAT_RELEASE_SINCE_VERSION);
    wl_keyboard* keyboard = wl_seat_get_keyboard(seat);
    wl_keyboard_add_listener(keyboard, &listener, &keymap);
    queue.roundTrip();
    wl_keyboard_release(keyboard);
    wl_seat_release(seat);
#endif
}

char32_t characterOf(xkb_keysym_t symbol)
{
    // A dead key types nothing by itself, but has its accent printed on it.
    constexpr std::u32string_view accents = U"`´^~¯˘˙¨˚˝ˇ¸";
    const xkb_keysym_t accent = symbol - XKB_KEY_dead_grave;
    return accent < accents.size() ? accents[accent] : xkb_keysym_to_utf32(symbol);
}

} // namespace

std::map<char, char32_t> keyboardLayout()
{
    Keymap keymap;
    readFromX11(keymap);
    readFromWayland(keymap);
    std::map<char, char32_t> layout;
    for (quint32 place = 0; keymap.keys && place < usKeys.size(); ++place) {
        const xkb_keysym_t* symbols = nullptr;
        if (usKeys[place] != ' ' &&
            xkb_keymap_key_get_syms_by_level(keymap.keys.get(), place + xkbOffset, keymap.layout, 0, &symbols) > 0)
            layout[usKeys[place]] = characterOf(*symbols);
    }
    return layout;
}

} // namespace tickwork::os

#elif !defined(Q_OS_WIN)

std::map<char, char32_t> tickwork::os::keyboardLayout()
{
    return {};
}

#endif
