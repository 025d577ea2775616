#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace tickwork::os {

/// More than any stack but one that has overflowed.
inline constexpr std::size_t mostStackFrames = 256;

/// `baseOf` gives the address at which the program or library that holds a frame was loaded. It allocates nothing.
template <typename BaseOf>
std::uint64_t hashOfFrames(std::span<void*> frames, BaseOf baseOf)
{
    std::sort(frames.begin(), frames.end(), std::less<>());
    // In an overflow, it is chance which of the innermost calls found no more room. Only the recursion counts.
    const std::ptrdiff_t leastCount = frames.size() == mostStackFrames ? 2 : 1;
    std::uint64_t hash = 0;
    for (auto frame = frames.begin(), next = frame; frame != frames.end(); frame = next) {
        next = std::upper_bound(frame, frames.end(), *frame, std::less<>());
        const std::uint64_t mixed = (reinterpret_cast<std::uintptr_t>(*frame) - baseOf(*frame)) * 0x9e3779b97f4a7c15;
        hash += next - frame >= leastCount ? mixed ^ (mixed >> 29) : 0;
    }
    return hash;
}

} // namespace tickwork::os
