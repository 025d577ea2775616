#pragma once

#include <QGuiApplication>

#include <string_view>

namespace tickwork::os {

/// The letter, digit or sign that a US keyboard has at this key's place, with + for =. 0 if there is none, or if this
/// system's scan codes are not known.
inline char usKeyAt(quint32 scanCode)
{
    // Linux and Windows number these keys alike, and X11 and Wayland add 8.
    constexpr std::string_view keys = R"(  1234567890-+  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
    const QString platform = QGuiApplication::platformName();
    const bool addsEight = platform == "xcb" || platform.startsWith("wayland");
    const quint32 place = addsEight ? scanCode - 8 : platform == "windows" ? scanCode : 0;
    return place < keys.size() && keys[place] != ' ' ? keys[place] : '\0';
}

} // namespace tickwork::os
