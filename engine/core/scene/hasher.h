#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>
#include <span>

namespace tickwork {

/// XXH3, whose values are the same in every version of the library.
inline std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed = 0)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

/// Chains a run of values onto `seed`. T must have no padding.
template <typename T>
std::uint64_t hashValues(std::span<const T> values, std::uint64_t seed)
{
    return hashBytes(std::as_bytes(values), seed);
}

} // namespace tickwork
