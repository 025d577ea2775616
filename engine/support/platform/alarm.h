#pragma once

#include "timetypes.h"

#include <memory>

namespace tickwork::os {

/// One thread's sleep, as exact as the system offers, which any other thread can cut short. A wake that comes early is
/// kept. This uses no Qt, so that a cross-compiler can check its Windows side.
class Alarm {
public:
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
