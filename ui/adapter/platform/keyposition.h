#pragma once

#include <QGuiApplication>

#include <map>
#include <string_view>

namespace tickwork::os {

/// The letter, digit or sign that a US keyboard has for each scan code, with + for =. Linux and Windows number these
/// keys alike.
inline constexpr std::string_view usKeys = R"(  1234567890-+  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
/// X11 and Wayland add this to each scan code.
inline constexpr quint32 xkbOffset = 8;

/// The one of `usKeys` at this key's place. 0 if there is none, or if this system's scan codes are not known.
inline char usKeyAt(quint32 scanCode)
{
    const QString platform = QGuiApplication::platformName();
    const bool usesXkb = platform == "xcb" || platform.startsWith("wayland");
    const quint32 place = usesXkb ? scanCode - xkbOffset : platform == "windows" ? scanCode : 0;
    return place < usKeys.size() && usKeys[place] != ' ' ? usKeys[place] : '\0';
}

/// For each of `usKeys`, what the key at its place types on the layout that is now in use. Empty if that is not known.
std::map<char, char32_t> keyboardLayout();

} // namespace tickwork::os
