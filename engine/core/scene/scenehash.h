#pragma once

#include <tickwork/scene.h>

namespace tickwork {

/// Equal for scenes with equal values. Replays store it, so what it covers, and in which order, never changes.
std::uint64_t hashScene(const Scene& scene);
/// Likewise, but without the watched values.
std::uint64_t hashPicture(const Scene& scene);

/// About how much there is to hash or to copy.
std::size_t sceneBytes(const Scene& scene);

} // namespace tickwork
