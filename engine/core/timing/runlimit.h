#pragma once

#include "timetypes.h"

#include <cstdint>
#include <optional>

namespace tickwork {

/// When a run ends by itself.
struct RunLimit {
    std::optional<std::int64_t> ticks{};
    std::optional<Nanos> duration{}; ///< From the first tick.
    bool endOfReplay = false;
};

} // namespace tickwork
