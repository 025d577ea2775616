#include "eventtime.h"

#include "timer.h"

#include <QAbstractNativeEventFilter>
#include <qt_windows.h>

namespace tickwork {

namespace {

/// Qt stamps an event when it gets to it, so this notes the system's own time for each message of a key or the mouse.
class InputTimes : public QAbstractNativeEventFilter {
public:
    InputTimes() { QCoreApplication::instance()->installNativeEventFilter(this); }

    bool nativeEventFilter(const QByteArray& /*type*/, void* data, qintptr* /*result*/) override
    {
        const MSG& message = *static_cast<MSG*>(data);
        const bool isInput = (message.message >= WM_KEYFIRST && message.message <= WM_KEYLAST) ||
                             (message.message >= WM_MOUSEFIRST && message.message <= WM_MOUSELAST);
        if (!isInput)
            return false;
        // That clock moves in steps of up to 16 ms, so only the age beyond one step is certain.
        const std::chrono::milliseconds age(GetTickCount() - static_cast<DWORD>(GetMessageTime()));
        noted = Timer::now();
        newest = noted - (age < 10s ? std::max(age - 16ms, 0ms) : 0ms);
        return false;
    }

    WallTime noted{};
    WallTime newest{};
};

} // namespace

/// If several messages were waiting, all get the time of the last: too late for some, but never too early.
WallTime os::timeOfEvent(quint64 timestamp, WallTime now)
{
    static InputTimes times;
    return timestamp != 0 && now - times.noted < 100ms ? times.newest : now;
}

} // namespace tickwork
