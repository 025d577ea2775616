#pragma once

#include <tickwork/renderer.h>

namespace tickwork {

/// Turns a scene into draw calls: it leaves out what is off screen, and puts what is translucent last, from far to
/// near. Allocates nothing once warm.
class DrawList {
public:
    struct Call {
        const Batch* batch;
        std::size_t first; ///< In `instances`.
        std::size_t count;
        /// Mirrored instances wind their triangles the other way round.
        bool isMirrored;
        /// In `regions`, for sprites.
        std::optional<std::size_t> firstRegion;
    };

    void build(const RenderFrame& frame);

    std::span<const Instance> instances() const { return m_instances; }
    std::span<const Region> regions() const { return m_regions; }
    std::span<const Call> opaque() const { return m_opaque; }
    std::span<const Call> translucent() const { return m_translucent; }

private:
    struct Deferred {
        float depth;
        const Batch* batch;
        const Instance* instance;
    };

    /// Adds the instance to the last of `calls`, or to a new one if it differs from that in more than its values.
    void add(std::vector<Call>& calls, const Batch& batch, const Instance& instance);

    std::vector<Region> m_regions;
    std::vector<const Instance*> m_mirrored;
    std::vector<Instance> m_instances;
    std::vector<Call> m_opaque;
    std::vector<Call> m_translucent;
    std::vector<Deferred> m_deferred;
};

} // namespace tickwork
