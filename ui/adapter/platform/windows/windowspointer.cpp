#include "relativepointer.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QScreen>
#include <QWindow>
#include <qt_windows.h>

namespace tickwork::os {

namespace {

constexpr USHORT desktopControls = 1;
constexpr USHORT mouseUsage = 2;

/// A process has one registration for the mouse, which may be the host's. Registering this brings that back.
RAWINPUTDEVICE presentRegistration()
{
    UINT count = 0;
    GetRegisteredRawInputDevices(nullptr, &count, sizeof(RAWINPUTDEVICE));
    std::vector<RAWINPUTDEVICE> devices(count);
    GetRegisteredRawInputDevices(devices.data(), &count, sizeof(RAWINPUTDEVICE));
    for (const RAWINPUTDEVICE& device : devices) {
        if (device.usUsagePage == desktopControls && device.usUsage == mouseUsage)
            return device;
    }
    return {desktopControls, mouseUsage, RIDEV_REMOVE, nullptr};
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
        const RAWINPUTDEVICE ours{desktopControls, mouseUsage, 0, reinterpret_cast<HWND>(window.winId())};
        m_isListening = RegisterRawInputDevices(&ours, 1, sizeof ours) != FALSE;
        QCoreApplication::instance()->installNativeEventFilter(this);
    }
    ~WindowsPointer() override
    {
        ClipCursor(nullptr);
        RegisterRawInputDevices(&m_before, 1, sizeof m_before);
    }

    bool isListening() const { return m_isListening; }
    bool confines() const override { return true; }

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
    bool m_isListening = false;
    RAWINPUTDEVICE m_before = presentRegistration();
};

} // namespace

std::unique_ptr<RelativePointer> windowsPointer(QWindow& window, QRect area, RelativePointer::Moved moved)
{
    auto pointer = std::make_unique<WindowsPointer>(window, area, std::move(moved));
    return pointer->isListening() ? std::move(pointer) : nullptr;
}

} // namespace tickwork::os
