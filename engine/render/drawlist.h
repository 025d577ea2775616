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
    };

    void build(const RenderFrame& frame);

    std::span<const Instance> instances() const { return m_instances; }
    std::span<const Call> opaque() const { return m_opaque; }
    std::span<const Call> translucent() const { return m_translucent; }

private:
    struct Deferred {
        float depth;
        const Batch* batch;
        const Instance* instance;
    };

    std::vector<Instance> m_instances;
    std::vector<Call> m_opaque;
    std::vector<Call> m_translucent;
    std::vector<Deferred> m_deferred;
};

} // namespace tickwork
