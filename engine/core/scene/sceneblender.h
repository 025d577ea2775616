#pragma once

#include "idindex.h"

#include <tickwork/scene.h>

namespace tickwork {

/// A scene to draw, and how it was made.
struct BlendedScene {
    const Scene& scene;
    /// The earlier of the two that were blended; null if there was only one.
    const Scene* previous = nullptr;
    float blend = 1;
};

/// Makes the scene between two snapshots. It holds exactly the later one's objects: those that are new, have jumped or
/// cannot be told apart stand where the later one has them. Allocates nothing once warm.
class SceneBlender {
public:
    /// The result lasts until the next call.
    const Scene& blend(const Scene& from, const Scene& to, float factor);
    /// Lets go of the last result's meshes and textures.
    void clear() { m_result.clear(); }

private:
    /// `elsewhere` is asked for an id that `from` lacks.
    template <typename T, typename Elsewhere = const T* (*)(std::uint32_t)>
    void blendAll(
        const std::vector<T>& from, const std::vector<T>& to, float factor, std::vector<T>& result,
        Elsewhere elsewhere = [](std::uint32_t) -> const T* { return nullptr; });
    void blendBatches(const Scene& from, const Scene& to, float factor);
    void blendPolylines(const Scene& from, const Scene& to, float factor);
    void listLeavers(const Scene& from, const Scene& to);

    /// A textured instance that is no longer in its batch. It may have moved to another by changing its texture.
    struct Leaver {
        std::uint32_t id;
        const Instance* instance;
        const Mesh* mesh;
    };
    std::vector<Leaver> m_leavers;
    IdIndex m_leaverIndex;
    std::vector<PolylineStyle> m_stylesFrom;
    Scene m_result;
    std::vector<std::vector<Instance>> m_arrays;
    std::vector<TextPlace> m_placesFrom;
    std::vector<TextPlace> m_placesTo;
    std::vector<TextPlace> m_places;
    IdIndex m_index;
};

} // namespace tickwork
