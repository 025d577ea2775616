#pragma once

#include <glm/vec3.hpp>

#include <span>
#include <vector>

namespace tickwork {

/// Fills `result` with the points of a polyline between two ticks.
///
/// A trail gains points at one end and loses them at the other, so a point's index changes though the point stays. This
/// looks for the stretch that both paths share, even if it has moved as a whole, as in a scrolling graph. The ends then
/// grow and shrink along their own paths. With no such stretch, as for a rope, points are paired by their index.
void blendPaths(std::span<const glm::vec3> from, std::span<const glm::vec3> to, float factor,
                std::vector<glm::vec3>& result);

} // namespace tickwork
