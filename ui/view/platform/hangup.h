#pragma once

#include <functional>
#include <memory>

namespace tickwork::os {

/// Calls `onHangUp`, on a thread of its own, if the X server closes its connection while the result lives. That does
/// not depend on the GUI thread. Null on another window system.
std::shared_ptr<void> watchXConnection(std::function<void()> onHangUp);

} // namespace tickwork::os
