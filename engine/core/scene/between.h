#pragma once

#include <tickwork/mesh.h>

namespace tickwork {

template <typename T>
T between(const T& from, const T& to, float factor)
{
    return from + (to - from) * factor;
}

inline Color between(const Color& from, const Color& to, float factor)
{
    return {between(from.r, to.r, factor), between(from.g, to.g, factor), between(from.b, to.b, factor),
            between(from.a, to.a, factor)};
}

/// For a distance that a game may set to infinity, which cannot be blended.
inline float betweenDistances(float from, float to, float factor)
{
    return std::isfinite(to - from) ? between(from, to, factor) : from;
}

/// A turn is half a circle if its cosine is below this. Nothing then tells which way round it went, so it is not
/// blended.
inline constexpr float halfTurnCosine = -0.98F;

} // namespace tickwork
