#include "presentmode.h"

#include <array>

namespace tickwork {

const char* nameOf(PresentMode mode)
{
    constexpr std::array<const char*, static_cast<std::size_t>(PresentMode::Count)> names{
        "Unknown",
        "Hardware: Legacy Flip",
        "Hardware: Legacy Copy to front buffer",
        "Hardware: Independent Flip",
        "Composed: Flip",
        "Composed: Copy with GPU GDI",
        "Composed: Copy with CPU GDI",
        "Composed: Composition Atlas",
        "Hardware Composed: Independent Flip"};
    return names.at(static_cast<std::size_t>(mode));
}

} // namespace tickwork
