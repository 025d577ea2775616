#include "snapshotexchange.h"

namespace tickwork {

SnapshotExchange::Reading::~Reading()
{
    const std::lock_guard lock(m_exchange.m_mutex);
    m_exchange.m_pinned = {};
}

Scene& SnapshotExchange::beginWrite(GameTime keepFrom)
{
    std::array<Scene*, longestHistory + 3> unused{};
    std::size_t unusedCount = 0;
    {
        const std::lock_guard lock(m_mutex);
        while (m_count == longestHistory || (m_count > 2 && m_stamps[1].time <= keepFrom)) {
            std::shift_left(m_history.begin(), m_history.end(), 1);
            std::shift_left(m_stamps.begin(), m_stamps.end(), 1);
            --m_count;
        }
        for (Scene& scene : m_scenes) {
            if (std::count(m_history.data(), m_history.data() + m_count, &scene) == 0 &&
                std::count(m_pinned.begin(), m_pinned.end(), &scene) == 0)
                unused[unusedCount++] = &scene;
        }
    }
    // A slot that is not needed again must not keep meshes alive.
    for (Scene* scene : std::span(unused.data(), unusedCount)) {
        if (!scene->batches().empty())
            scene->clear();
    }
    return *unused.front();
}

void SnapshotExchange::publish(const Scene& scene, const Stamp& stamp, bool cut)
{
    const std::lock_guard lock(m_mutex);
    if (cut)
        m_count = 0;
    m_history[m_count] = &scene;
    m_stamps[m_count++] = stamp;
}

} // namespace tickwork
