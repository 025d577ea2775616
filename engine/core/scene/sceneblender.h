#pragma once

#include "idindex.h"

#include <tickwork/scene.h>

namespace tickwork {

/// Makes the scene between two snapshots. It holds exactly the later one's objects: those that are new, have jumped or
/// cannot be told apart stand where the later one has them. Allocates nothing once warm.
class SceneBlender {
public:
    /// The result lasts until the next call.
    const Scene& blend(const Scene& from, const Scene& to, float factor);
    /// Lets go of the last result's meshes and textures.
    void clear() { m_result.clear(); }

private:
    template <typename T>
    void blendAll(const std::vector<T>& from, const std::vector<T>& to, float factor, std::vector<T>& result);

    Scene m_result;
    std::vector<std::vector<Instance>> m_arrays;
    std::vector<TextPlace> m_placesFrom;
    std::vector<TextPlace> m_placesTo;
    std::vector<TextPlace> m_places;
    IdIndex m_index;
};

} // namespace tickwork
