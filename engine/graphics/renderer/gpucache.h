#pragma once

#include "globject.h"

#include <tickwork/scene.h>

#include <map>

namespace tickwork {

struct GpuMesh {
    explicit GpuMesh(const Mesh& mesh);

    GlVertexArray array;
    GlBuffer vertices;
    GlBuffer indices;
    GLsizei indexCount;
};

/// Makes the bound mesh read its instances from the bound buffer, starting at this one.
void pointAtInstances(std::size_t first);
/// Likewise for the regions of sprites.
void pointAtRegions(std::size_t first);

struct GpuTexture {
    explicit GpuTexture(const Texture& source);

    GlTexture texture;
};

/// Uploads each mesh or texture once, and frees it when nothing holds it or no frame has drawn it for a long time.
template <typename Source, typename Uploaded>
class GpuCache {
public:
    const Uploaded& get(const std::shared_ptr<const Source>& source)
    {
        auto found = m_entries.find(source);
        if (found == m_entries.end())
            found = m_entries.try_emplace(source, *source).first;
        found->second.idleFrames = 0;
        return found->second.uploaded;
    }

    void endFrame()
    {
        for (auto entry = m_entries.begin(); entry != m_entries.end();) {
            const bool unused = entry->first.expired() || ++entry->second.idleFrames > longestIdleFrames;
            entry = unused ? m_entries.erase(entry) : std::next(entry);
        }
    }

private:
    static constexpr int longestIdleFrames = 1000;

    struct Entry {
        explicit Entry(const Source& source) : uploaded(source) {}
        Uploaded uploaded;
        int idleFrames = 0;
    };

    /// By owner, so that a new object at an old one's address is not mistaken for it.
    std::map<std::weak_ptr<const Source>, Entry, std::owner_less<>> m_entries;
};

} // namespace tickwork
