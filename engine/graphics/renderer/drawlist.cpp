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

bool isMirrored(const Instance& instance)
{
    return ((instance.scale.x < 0) != (instance.scale.y < 0)) != (instance.scale.z < 0);
}

bool isOfSprites(const Batch& batch)
{
    return batch.regions.size() == batch.instances.size() && batch.material.texture;
}

/// Pixel art whose pixels are all solid or clear needs neither sorting nor blending.
bool needsBlending(const Batch& batch)
{
    if (batch.material.alphaCutoff > 0)
        return false;
    const Texture* texture = batch.material.texture.get();
    if (isOfSprites(batch) && texture->sampling().filter == Filter::Nearest)
        return texture->hasSoftAlpha();
    return batch.mesh->isTranslucent() || (texture && texture->isTranslucent());
}

} // namespace

inline void DrawList::add(std::vector<Call>& calls, const Batch& batch, const Instance& instance)
{
    // A call's instances are all solid in their own colour, or none is: only the former write depth.
    if (calls.empty() || calls.back().batch != &batch || calls.back().isMirrored != isMirrored(instance) ||
        (m_instances.back().color.a >= 1) != (instance.color.a >= 1)) [[unlikely]] {
        calls.push_back({&batch, m_instances.size(), 0, isMirrored(instance),
                         isOfSprites(batch) ? std::optional(m_regions.size()) : std::nullopt});
    }
    ++calls.back().count;
    m_instances.push_back(instance);
    if (calls.back().firstRegion)
        m_regions.push_back(batch.regions[static_cast<std::size_t>(&instance - batch.instances.data())]);
}

void DrawList::build(const RenderFrame& frame)
{
    m_instances.clear();
    m_regions.clear();
    m_opaque.clear();
    m_translucent.clear();
    m_deferred.clear();

    const Frustum frustum(frame.projection * frame.view);
    const glm::vec4 depthAxis = glm::row(frame.view, 2);
    for (const Batch& batch : frame.scene.batches()) {
        const bool allTranslucent = needsBlending(batch);
        const float radius = batch.mesh->radius();
        m_mirrored.clear();
        for (const Instance& instance : batch.instances) {
            const glm::vec3 size = glm::abs(instance.scale);
            if (!frustum.touches(instance.position, radius * std::max({size.x, size.y, size.z})))
                continue;
            if (instance.color.a >= 1 && !allTranslucent) {
                isMirrored(instance) ? m_mirrored.push_back(&instance) : add(m_opaque, batch, instance);
            } else if (const float depth = glm::dot(depthAxis, glm::vec4(instance.position, 1)); std::isfinite(depth)) {
                m_deferred.push_back({depth, &batch, &instance});
            }
        }
        for (const Instance* instance : m_mirrored)
            add(m_opaque, batch, *instance);
    }

    // Ties keep the scene's order, so that they do not flicker.
    std::sort(m_deferred.begin(), m_deferred.end(), [](const Deferred& a, const Deferred& b) {
        return std::tie(a.depth, a.batch, a.instance) < std::tie(b.depth, b.batch, b.instance);
    });
    for (const Deferred& deferred : m_deferred)
        add(m_translucent, *deferred.batch, *deferred.instance);
}

} // namespace tickwork
