#pragma once

#include "idindex.h"

#include <tickwork/scene.h>

namespace tickwork {

/// Finds what is wrong with a scene. None of it harms the view, but each makes the picture puzzling.
class SceneInspector {
public:
    /// Past this, a float is too coarse to place anything.
    static constexpr float hugeValue = 1e15F;

    struct Flaws {
        bool badCamera = false;
        std::optional<std::uint32_t> badInstance{}; ///< The id of one that is not finite, or is huge.
        std::optional<std::uint32_t> duplicateId{};
    };

    Flaws inspect(const Scene& scene);

private:
    IdIndex m_index;
};

} // namespace tickwork
