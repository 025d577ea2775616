#include "viewpoint.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace tickwork {

namespace {

/// Just short of straight up, where "up" would lose its meaning.
constexpr float steepest = 1.55F;

bool allFinite(const glm::mat4& matrix)
{
    return std::isfinite(glm::dot(matrix * glm::vec4(1), glm::vec4(1)));
}

glm::mat4 viewMatrix(const Camera& camera, const Orbit& orbit)
{
    glm::vec3 offset = camera.position - camera.target;
    glm::vec3 up = glm::normalize(camera.up);
    // Looking along the up vector, as a map's camera does, puts -Z at the top.
    if (glm::length(glm::cross(up, glm::normalize(offset))) < 1e-4F)
        up = std::abs(up.z) < 0.9F ? glm::vec3(0, 0, -1) : glm::vec3(0, 1, 0);

    const float elevation = std::asin(std::clamp(glm::dot(glm::normalize(offset), up), -1.0F, 1.0F));
    const float pitch = orbit.pitch == 0 ? 0 : std::clamp(elevation + orbit.pitch, -steepest, steepest) - elevation;
    offset = glm::angleAxis(orbit.yaw, up) * glm::angleAxis(pitch, glm::normalize(glm::cross(offset, up))) * offset;
    if (camera.projection == Projection::Perspective)
        offset *= orbit.zoom;
    const glm::mat4 view = glm::lookAt(camera.target + offset, camera.target, up);
    if (orbit.pan == glm::vec2(0))
        return view;
    const float halfSide =
        camera.projection == Projection::Orthographic
            ? camera.extent / 2
            : glm::distance(camera.position, camera.target) * std::tan(glm::radians(camera.fieldOfView) / 2);
    return glm::translate(glm::mat4(1), glm::vec3(-orbit.pan * halfSide, 0)) * view;
}

glm::mat4 projectionMatrix(const Camera& camera, float zoom, float aspect)
{
    const glm::vec2 sides = aspect >= 1 ? glm::vec2(aspect, 1) : glm::vec2(1, 1 / aspect);
    if (camera.projection == Projection::Orthographic) {
        const glm::vec2 half = sides * camera.extent * zoom * 0.5F;
        return glm::ortho(-half.x, half.x, -half.y, half.y, camera.nearPlane, camera.farPlane);
    }
    const float nearPlane = camera.nearPlane * std::min(zoom, 1.0F);
    const glm::vec2 half = sides * nearPlane * std::tan(glm::radians(camera.fieldOfView) / 2);
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearPlane, camera.farPlane * std::max(zoom, 1.0F));
}

} // namespace

void Orbit::turn(float yawBy, float pitchBy)
{
    yaw += yawBy;
    pitch = std::clamp(pitch + pitchBy, -steepest, steepest);
}

void Orbit::zoomIn(float notches, glm::vec2 pointer)
{
    const float before = zoom;
    zoom = std::clamp(zoom * std::pow(0.88F, notches), 0.05F, 10.0F);
    pan += pointer * (before - zoom);
}

bool isFlat(const Scene& scene, const Camera& camera)
{
    const glm::vec3 sight = glm::abs(glm::normalize(camera.target - camera.position));
    const std::span<const Batch> batches = scene.batches();
    const auto isOfSprites = [](const Batch& batch) { return !batch.regions.empty(); };
    return std::max({sight.x, sight.y, sight.z}) > 0.9999F &&
           (camera.projection == Projection::Orthographic ||
            (!batches.empty() && std::all_of(batches.begin(), batches.end(), isOfSprites)));
}

Viewpoint viewpointOf(const Camera& camera, const Orbit& orbit, float aspect)
{
    const Orbit applied = camera.viewerCanOrbit ? orbit : Orbit{};
    const Viewpoint point{viewMatrix(camera, applied), projectionMatrix(camera, applied.zoom, aspect)};
    if (allFinite(point.view) && allFinite(point.projection))
        return point;
    return {viewMatrix({}, {}), projectionMatrix({}, 1, aspect)};
}

Ray rayOf(const Camera& camera, const Orbit& orbit, glm::vec2 pointer)
{
    // The pointer counts in halves of the shorter side, so a square view gives the same rays as any other.
    const Viewpoint point = viewpointOf(camera, orbit, 1);
    const glm::mat4 toScene = glm::inverse(point.view);
    const glm::mat4 toEye = glm::inverse(point.projection);
    const glm::vec4 onNearPlane = toEye * glm::vec4(pointer, -1, 1);
    const glm::vec3 start = glm::vec3(onNearPlane) / onNearPlane.w;
    const bool isParallel = point.projection[3][3] == 1;
    const Ray ray{glm::vec3(toScene * glm::vec4(start, 1)),
                  glm::normalize(glm::mat3(toScene) * (isParallel ? glm::vec3(0, 0, -1) : start))};
    return std::isfinite(glm::dot(ray.origin, ray.direction)) ? ray : Ray{};
}

Ray Camera::rayAt(glm::vec2 pointer) const
{
    return rayOf(*this, {}, pointer);
}

} // namespace tickwork
