#pragma once

#include <cstdint>

namespace tickwork {

/// The ticks of a recording after `from`, through `to`.
struct Stretch {
    std::int64_t from = 0;
    std::int64_t to = 0;
};

} // namespace tickwork
