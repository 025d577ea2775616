#include "alarm.h"

#include <qt_windows.h>

#include <array>

namespace tickwork::os {

// The high-resolution timer fires on a grid of about half a millisecond, so no nap can be shorter.
const Alarm::Approach Alarm::approach{.napsFrom = 2000us, .nap = 500us, .spinFrom = 700us};

// A condition variable would wait in steps of 15.6 ms.
struct Alarm::Native {
    /// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack. It needs Windows 10 1803, and Qt 6 needs 1809.
    static constexpr DWORD highResolution = 2;

    ~Native()
    {
        CloseHandle(timer);
        CloseHandle(woken);
    }

    HANDLE woken = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, highResolution, TIMER_ALL_ACCESS);
};

bool Alarm::sleepUntil(WallTime deadline)
{
    // The timer's absolute times follow the calendar clock, so it gets a relative one: negative, in units of 100 ns.
    for (Nanos left; (left = deadline - std::chrono::steady_clock::now()) > 0ns;) {
        LARGE_INTEGER due;
        due.QuadPart = -((left + 99ns) / 100ns);
        SetWaitableTimer(m_native->timer, &due, 0, nullptr, nullptr, FALSE);
        const std::array handles{m_native->woken, m_native->timer};
        if (WaitForMultipleObjects(2, handles.data(), FALSE, INFINITE) == WAIT_OBJECT_0)
            return false;
    }
    return WaitForSingleObject(m_native->woken, 0) != WAIT_OBJECT_0;
}

void Alarm::sleepUntilWoken()
{
    WaitForSingleObject(m_native->woken, INFINITE);
}

void Alarm::wake()
{
    SetEvent(m_native->woken);
}

Alarm::Alarm() : m_native(std::make_unique<Native>()) {}
Alarm::~Alarm() = default;

} // namespace tickwork::os
