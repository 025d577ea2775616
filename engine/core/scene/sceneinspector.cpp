#include "sceneinspector.h"

#include <utility>

namespace tickwork {

SceneInspector::Flaws SceneInspector::inspect(const Scene& scene)
{
    // A sum of squares is not a number, or too large, if any part is.
    const auto isSane = [](const auto&... parts) { return (glm::dot(parts, parts) + ...) < hugeValue * hugeValue; };
    Flaws flaws{.badCamera = !isSane(scene.camera.position, scene.camera.target, scene.camera.up)};
    for (const Batch& batch : scene.batches()) {
        bool idsRise = true;
        std::uint32_t lastId = 0;
        for (const Instance& instance : batch.instances) {
            const Color& color = instance.color;
            if (!isSane(instance.position, instance.rotation, instance.scale,
                        glm::vec4(color.r, color.g, color.b, color.a)))
                flaws.badInstance = instance.id;
            if (instance.id != 0)
                idsRise = std::exchange(lastId, instance.id) < instance.id && idsRise;
        }
        if (!idsRise && !flaws.duplicateId)
            flaws.duplicateId = m_index.build(std::span(batch.instances));
    }
    return flaws;
}

} // namespace tickwork
