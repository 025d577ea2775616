#include <tickwork/scene.h>

#include <algorithm>

namespace tickwork {

namespace {

/// How many lengths of `direction` lie between `origin` and the triangle, from either side.
std::optional<float> distanceToTriangle(glm::vec3 origin, glm::vec3 direction, glm::vec3 a, glm::vec3 b, glm::vec3 c)
{
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const float slope = glm::dot(direction, normal);
    if (slope == 0)
        return std::nullopt;
    const float distance = glm::dot(a - origin, normal) / slope;
    const glm::vec3 point = origin + direction * distance;
    // A little slack, so that no ray slips between two triangles.
    const float slack = -1e-5F * glm::dot(normal, normal);
    const auto isInside = [&](glm::vec3 from, glm::vec3 to) {
        return glm::dot(glm::cross(to - from, point - from), normal) >= slack;
    };
    return distance >= 0 && isInside(a, b) && isInside(b, c) && isInside(c, a) ? std::optional(distance) : std::nullopt;
}

bool comesNear(const Ray& ray, const Instance& instance, float meshRadius)
{
    const glm::vec3 size = glm::abs(instance.scale);
    return glm::length(glm::cross(instance.position - ray.origin, ray.direction)) <=
           meshRadius * std::max({size.x, size.y, size.z});
}

} // namespace

std::optional<Hit> Scene::pick(const Ray& ray) const
{
    std::optional<Hit> nearest;
    for (const Batch& batch : batches()) {
        const std::span<const std::uint32_t> indices = batch.mesh->indices();
        for (const Instance& instance : batch.instances) {
            if (!comesNear(ray, instance, batch.mesh->radius()))
                continue;
            const glm::quat back = glm::conjugate(instance.rotation);
            const glm::vec3 origin = back * (ray.origin - instance.position);
            const glm::vec3 direction = back * ray.direction;
            const auto corner = [&](std::size_t i) {
                return batch.mesh->vertices()[indices[i]].position * instance.scale;
            };
            for (std::size_t i = 0; i < indices.size(); i += 3) {
                const auto distance = distanceToTriangle(origin, direction, corner(i), corner(i + 1), corner(i + 2));
                // Of two in one plane, the later is drawn on top.
                if (distance && (!nearest || *distance <= nearest->distance * 1.000001F))
                    nearest = {instance.id, ray.origin + ray.direction * *distance, *distance};
            }
        }
    }
    return nearest;
}

} // namespace tickwork
