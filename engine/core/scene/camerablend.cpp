#include "camerablend.h"

#include "between.h"
#include "viewpoint.h"

namespace tickwork {

namespace {

/// Turns the camera's own axes into the scene's.
glm::quat attitudeOf(const Camera& camera)
{
    return glm::conjugate(
        glm::quat_cast(glm::mat3(viewpointOf({camera.position, camera.target, camera.up}, {}, 1).view)));
}

/// Sets the position, the target and the up vector of `result`, which starts as `from`.
void blendPose(Camera& result, const Camera& from, const Camera& to, float factor)
{
    const glm::quat before = attitudeOf(from);
    const glm::quat after = attitudeOf(to);
    // The product of two quaternions is the cosine of half the angle between them.
    const float cosine = 2 * glm::dot(before, after) * glm::dot(before, after) - 1;
    const glm::vec3 positionMove = to.position - from.position;
    const glm::vec3 targetMove = to.target - from.target;
    // It looks around, as in the first person, if its target moves further than it does. In a gentle turn the target
    // has the benefit of the doubt, so that an object which the camera follows stays in the centre.
    const bool isSharp = cosine < 0;
    const bool looksAround = glm::length(positionMove) * (isSharp ? 1.0F : 2.0F) < glm::length(targetMove);
    if (cosine < halfTurnCosine) {
        const glm::vec3 move = (looksAround ? positionMove : targetMove) * factor;
        result.position += move;
        result.target += move;
        return;
    }

    result.position += positionMove * factor;
    result.target += targetMove * factor;
    const glm::quat attitude = glm::slerp(before, after, factor);
    if (from.up != to.up)
        result.up = attitude * between(glm::conjugate(before) * from.up, glm::conjugate(after) * to.up, factor);

    // On a straight line, a camera that circles its target would come closer to it, and the picture would pulse.
    const float distanceBefore = glm::distance(from.position, from.target);
    const float distanceAfter = glm::distance(to.position, to.target);
    const bool keepsDistance = std::abs(distanceAfter - distanceBefore) < glm::distance(positionMove, targetMove) / 4;
    if (!keepsDistance && !isSharp)
        return;
    const glm::vec3 sight = attitude * glm::vec3(0, 0, -between(distanceBefore, distanceAfter, factor));
    if (looksAround)
        result.target = result.position + sight;
    else
        result.position = result.target - sight;
}

} // namespace

Camera blendCameras(const Camera& from, const Camera& to, float factor)
{
    Camera result = from;
    if (from.teleports != to.teleports || from.projection != to.projection)
        return result;
    blendPose(result, from, to, factor);
    result.fieldOfView = between(from.fieldOfView, to.fieldOfView, factor);
    result.extent = between(from.extent, to.extent, factor);
    result.nearPlane = between(from.nearPlane, to.nearPlane, factor);
    result.farPlane = betweenDistances(from.farPlane, to.farPlane, factor);
    return result;
}

} // namespace tickwork
