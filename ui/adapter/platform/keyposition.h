#pragma once

#include "windowsystem.h"

#include <QKeyEvent>

#include <map>
#include <string_view>

namespace tickwork::os {

/// The letter, digit or sign that a US keyboard has for each scan code, with + for =. Linux and Windows number these
/// keys alike.
inline constexpr std::string_view usKeys = R"(  1234567890-+  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
/// X11 and Wayland add this to each scan code.
inline constexpr quint32 xkbOffset = 8;

/// Tells the keys apart, whatever they type. 0 for an event that came from no keyboard.
inline quint32 physicalKeyOf(const QKeyEvent& event)
{
    // macOS has no scan codes. Its virtual keys stand for places, and start at 0.
    if (isOnMacOs())
        return event.spontaneous() || event.nativeVirtualKey() != 0 ? event.nativeVirtualKey() + 1 : 0;
    return event.nativeScanCode();
}

/// The one of `usKeys` at this key's place. 0 if there is none, or if this system's codes are not known.
inline char usKeyAt(const QKeyEvent& event)
{
    constexpr std::string_view macKeys = R"( ASDFHGZXCV BQWERYT123465+97-80]OU[IP LJ'K;\,/NM.  `)";
    const bool usesXkb = isOnX11() || isOnWayland();
    const std::string_view keys = isOnMacOs() ? macKeys : usesXkb || isOnWindows() ? usKeys : "";
    const quint32 place = physicalKeyOf(event) - (usesXkb ? xkbOffset : 0);
    return place < keys.size() && keys[place] != ' ' ? keys[place] : '\0';
}

/// For each of `usKeys`, what the key at its place types on the layout that is now in use. Empty if that is not known.
std::map<char, char32_t> keyboardLayout();

} // namespace tickwork::os
