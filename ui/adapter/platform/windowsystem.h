#pragma once

#include <QGuiApplication>

namespace tickwork::os {

/// Qt has several plugins for it, such as "wayland" and "wayland-egl".
inline bool isOnWayland()
{
    return QGuiApplication::platformName().startsWith("wayland");
}

inline bool isOnX11()
{
    return QGuiApplication::platformName() == "xcb";
}

inline bool isOnWindows()
{
    return QGuiApplication::platformName() == "windows";
}

inline bool isOnMacOs()
{
    return QGuiApplication::platformName() == "cocoa";
}

} // namespace tickwork::os
