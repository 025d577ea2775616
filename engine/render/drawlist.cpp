#include "drawlist.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <array>
#include <tuple>

namespace tickwork {

namespace {

class Frustum {
public:
    explicit Frustum(const glm::mat4& viewProjection)
    {
        for (std::size_t side = 0; side < m_planes.size(); ++side) {
            const glm::vec4 axis = glm::row(viewProjection, static_cast<int>(side / 2));
            const glm::vec4 plane = glm::row(viewProjection, 3) + (side % 2 == 0 ? axis : -axis);
            m_planes[side] = plane / glm::length(glm::vec3(plane));
        }
    }

    /// False for a centre or a radius that is not a number.
    bool touches(glm::vec3 centre, float radius) const
    {
        return std::all_of(m_planes.begin(), m_planes.end(), [&](const glm::vec4& plane) {
            return glm::dot(glm::vec3(plane), centre) + plane.w >= -radius;
        });
    }

private:
    std::array<glm::vec4, 6> m_planes{};
};

} // namespace

void DrawList::build(const RenderFrame& frame)
{
    m_instances.clear();
    m_opaque.clear();
    m_translucent.clear();
    m_deferred.clear();

    const Frustum frustum(frame.projection * frame.view);
    const glm::vec4 depthAxis = glm::row(frame.view, 2);
    for (const Batch& batch : frame.scene.batches()) {
        const TexturePtr& texture = batch.material.texture;
        const bool allTranslucent = batch.mesh->isTranslucent() || (texture && texture->isTranslucent());
        const float radius = batch.mesh->radius();
        const std::size_t first = m_instances.size();
        for (const Instance& instance : batch.instances) {
            const glm::vec3 size = glm::abs(instance.scale);
            if (!frustum.touches(instance.position, radius * std::max({size.x, size.y, size.z})))
                continue;
            if (instance.color.a >= 1 && !allTranslucent) {
                m_instances.push_back(instance);
            } else if (const float depth = glm::dot(depthAxis, glm::vec4(instance.position, 1)); std::isfinite(depth)) {
                m_deferred.push_back({depth, &batch, &instance});
            }
        }
        if (m_instances.size() > first)
            m_opaque.push_back({&batch, first, m_instances.size() - first});
    }

    // Ties keep the scene's order, so that they do not flicker.
    std::sort(m_deferred.begin(), m_deferred.end(), [](const Deferred& a, const Deferred& b) {
        return std::tie(a.depth, a.batch, a.instance) < std::tie(b.depth, b.batch, b.instance);
    });
    for (const Deferred& deferred : m_deferred) {
        // A call's instances are all solid in their own colour, or none is: only the former write depth.
        if (m_translucent.empty() || m_translucent.back().batch != deferred.batch ||
            (m_instances.back().color.a >= 1) != (deferred.instance->color.a >= 1))
            m_translucent.push_back({deferred.batch, m_instances.size(), 0});
        ++m_translucent.back().count;
        m_instances.push_back(*deferred.instance);
    }
}

} // namespace tickwork
