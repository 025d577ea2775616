#include "relativepointer.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QScreen>
#include <QWindow>
#include <qt_windows.h>

namespace tickwork::os {

namespace {

bool listenToMouse(DWORD flags, HWND window)
{
    constexpr USHORT desktopControls = 1;
    constexpr USHORT mouse = 2;
    const RAWINPUTDEVICE device{desktopControls, mouse, flags, window};
    return RegisterRawInputDevices(&device, 1, sizeof device) != FALSE;
}

/// Through raw input, which has none of the desktop's acceleration.
class WindowsPointer : public RelativePointer, public QAbstractNativeEventFilter {
public:
    WindowsPointer(QWindow& window, QRect area, Moved moved)
        : m_pixelRatio(window.devicePixelRatio()), m_screen(window.screen()->size()),
          m_desktop(window.screen()->virtualSize()), m_moved(std::move(moved))
    {
        const QRect pixels(area.topLeft() * m_pixelRatio, area.size() * m_pixelRatio);
        POINT corner{pixels.x(), pixels.y()};
        ClientToScreen(reinterpret_cast<HWND>(window.winId()), &corner);
        const RECT bounds{corner.x, corner.y, corner.x + pixels.width(), corner.y + pixels.height()};
        ClipCursor(&bounds);
        QCoreApplication::instance()->installNativeEventFilter(this);
    }
    ~WindowsPointer() override
    {
        ClipCursor(nullptr);
        listenToMouse(RIDEV_REMOVE, nullptr);
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* data, qintptr* /*result*/) override
    {
        const MSG& message = *static_cast<MSG*>(data);
        RAWINPUT input{};
        UINT size = sizeof input;
        if (message.message != WM_INPUT ||
            GetRawInputData(reinterpret_cast<HRAWINPUT>(message.lParam), RID_INPUT, &input, &size,
                            sizeof(RAWINPUTHEADER)) == UINT(-1) ||
            input.header.dwType != RIM_TYPEMOUSE)
            return false;
        const RAWMOUSE& mouse = input.data.mouse;
        const QPointF value(mouse.lLastX, mouse.lLastY);
        if ((mouse.usFlags & MOUSE_MOVE_ABSOLUTE) == 0) {
            m_moved(value / m_pixelRatio, 0);
        } else {
            constexpr double range = 65535;
            const QSize span = (mouse.usFlags & MOUSE_VIRTUAL_DESKTOP) != 0 ? m_desktop : m_screen;
            m_moved(m_tablet.moveTo(QPointF(value.x() * span.width(), value.y() * span.height()) / range), 0);
        }
        return false;
    }

private:
    double m_pixelRatio;
    QSize m_screen;
    QSize m_desktop;
    Moved m_moved;
    TabletMotion m_tablet;
};

} // namespace

std::unique_ptr<RelativePointer> windowsPointer(QWindow& window, QRect area, RelativePointer::Moved moved)
{
    if (!listenToMouse(0, reinterpret_cast<HWND>(window.winId())))
        return nullptr;
    return std::make_unique<WindowsPointer>(window, area, std::move(moved));
}

} // namespace tickwork::os
