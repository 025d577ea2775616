#pragma once

#include "timetypes.h"

#include <memory>

namespace tickwork::os {

/// One thread's sleep, as exact as the system offers, which any other thread can cut short. A wake that comes early is
/// kept.
class Alarm {
public:
    /// How a precise wait uses this system's sleep: short naps from some time before the deadline, and then a spin. A
    /// long sleep lets the core go idle deeply, and it wakes late by an uneven time. Naps keep it alert, and cost far
    /// less than spinning for as long.
    struct Approach {
        Nanos napsFrom;
        Nanos nap;
        Nanos spinFrom;
    };
    static const Approach approach;

    Alarm();
    ~Alarm();

    /// False if it was woken before the deadline.
    bool sleepUntil(WallTime deadline);
    void sleepUntilWoken();
    void wake();

private:
    struct Native;
    std::unique_ptr<Native> m_native;
};

} // namespace tickwork::os
