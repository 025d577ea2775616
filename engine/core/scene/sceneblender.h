#pragma once

#include "pairing.h"

#include <tickwork/scene.h>

namespace tickwork {

/// A scene to draw, and how it was made.
struct BlendedScene {
    const Scene& scene;
    /// The earlier of the two that were blended; null if there was only one.
    const Scene* previous = nullptr;
    float blend = 1;
};

/// Makes the scene between two snapshots. It holds the earlier one's objects, each on its way to where the
/// later one has it. What cannot be blended happens at the later tick's own moment: an object comes, goes or jumps, or
/// its mesh or text changes. Until then it stays as it was. Allocates nothing once warm.
class SceneBlender {
public:
    /// The result lasts until the next call, and no longer than `to`. It has what `to` published and watched.
    const Scene& blend(const Scene& from, const Scene& to, float factor);
    /// Lets go of the last result's meshes and textures.
    void clear() { m_result.clear(); }

private:
    /// An instance that only one of the two ticks has in its batch. It may have changed its mesh or its material.
    struct Stray {
        std::uint32_t id;
        const Batch* batch;
        const Instance* instance;
        /// These two are for one of the earlier tick: its batch in the later tick, and where it is in the result.
        const Batch* twin = nullptr;
        Instance* blended = nullptr;
    };

    template <typename T>
    void blendAll(std::span<const T> from, std::span<const T> to, float factor, std::vector<T>& result);
    static const Batch* twinOf(const Scene& from, const Scene& to, std::size_t place);
    void blendBatches(const Scene& from, const Scene& to, float factor);
    void followStrays(const Camera& camera, float factor);
    void blendLines(const Scene& from, const Scene& to, float factor);
    void blendPolylines(const Scene& from, const Scene& to, float factor);
    void blendTexts(const Scene& from, const Scene& to, float factor);

    Scene m_result;
    Pairing m_pairing;
    std::vector<std::vector<Instance>> m_arrays;
    /// For each batch of the later tick, whether the earlier tick has it too.
    std::vector<bool> m_hasTwin;
    std::vector<Stray> m_left;
    std::vector<Stray> m_arrived;
    IdIndex m_arrivals;
    std::vector<PolylineStyle> m_stylesFrom;
    std::vector<PolylineStyle> m_stylesTo;
    std::vector<TextPlace> m_placesFrom;
    std::vector<TextPlace> m_placesTo;
    std::vector<TextPlace> m_places;
};

} // namespace tickwork
