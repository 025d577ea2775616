#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace tickwork {

/// All that lies under one point of the view, in the scene's own space. A value, for any thread.
struct Ray {
    glm::vec3 origin{0};           ///< Where it starts, just in front of the camera.
    glm::vec3 direction{0, 0, -1}; ///< One unit long.

    /// Where it meets a plane, if it does. The default is the plane z = 0, on which a 2D game lies.
    std::optional<glm::vec3> meet(glm::vec3 normal = {0, 0, 1}, glm::vec3 point = glm::vec3(0)) const
    {
        const float slope = glm::dot(direction, normal);
        const float distance = slope == 0 ? -1 : glm::dot(point - origin, normal) / slope;
        return distance >= 0 ? std::optional(origin + direction * distance) : std::nullopt;
    }
};

} // namespace tickwork
