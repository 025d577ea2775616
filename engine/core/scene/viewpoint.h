#pragma once

#include <tickwork/scene.h>

#include <glm/mat4x4.hpp>

namespace tickwork {

/// The viewer's own turn and zoom, laid over the game's camera.
struct Orbit {
    float yaw = 0; ///< Radians.
    float pitch = 0;
    float zoom = 1; ///< A factor on the distance.

    void turn(float yawBy, float pitchBy);
    void zoomIn(float notches);
};

struct Viewpoint {
    glm::mat4 view;
    glm::mat4 projection;
};

/// Always finite: a camera that makes no sense is replaced by the default one.
Viewpoint viewpointOf(const Camera& camera, const Orbit& orbit, float aspect);
/// `pointer` is as `Input::pointer`. The ray is finite too.
Ray rayOf(const Camera& camera, const Orbit& orbit, glm::vec2 pointer);

} // namespace tickwork
