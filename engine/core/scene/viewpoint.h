#pragma once

#include <tickwork/scene.h>

#include <glm/mat4x4.hpp>

namespace tickwork {

/// The viewer's own turn, pan and zoom, laid over the game's camera.
struct Orbit {
    float yaw = 0; ///< Radians.
    float pitch = 0;
    float zoom = 1; ///< A factor on the distance.
    /// Of the view's centre, as `Input::pointer` would count it with no zoom.
    glm::vec2 pan{0};

    void turn(float yawBy, float pitchBy);
    /// What lies under `pointer` stays there.
    void zoomIn(float notches, glm::vec2 pointer = glm::vec2(0));
    /// Moves the picture with a pointer that has moved this far.
    void drag(glm::vec2 moved) { pan -= moved * zoom; }
};

/// Whether a turn would only show the scene edge-on, so that the viewer should pan instead.
bool isFlat(const Scene& scene, const Camera& camera);

struct Viewpoint {
    glm::mat4 view;
    glm::mat4 projection;
};

/// Always finite: a camera that makes no sense is replaced by the default one.
Viewpoint viewpointOf(const Camera& camera, const Orbit& orbit, float aspect);
/// `pointer` is as `Input::pointer`. The ray is finite too.
Ray rayOf(const Camera& camera, const Orbit& orbit, glm::vec2 pointer);

} // namespace tickwork
