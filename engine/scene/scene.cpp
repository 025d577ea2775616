#include "scenelimit.h"

#include <tickwork/scene.h>

#include <algorithm>

namespace tickwork {

namespace {

/// The next element, which keeps the storage that it had before the last `clear`.
template <typename T>
T& recycle(std::vector<T>& store, std::size_t& used)
{
    if (used == store.size())
        store.emplace_back();
    return store[used++];
}

} // namespace

std::size_t Scene::slotOf(const MeshPtr& mesh, const Material& material) const
{
    const std::uint64_t key = std::hash<MeshPtr>()(mesh) + 31 * std::hash<TexturePtr>()(material.texture);
    const std::size_t mask = m_batchSlots.size() - 1;
    for (std::size_t slot = (key * 0x9e3779b97f4a7c15 >> 32) & mask;; slot = (slot + 1) & mask) {
        const std::uint32_t entry = m_batchSlots[slot];
        if (entry == 0 || (m_batches[entry - 1].mesh == mesh && m_batches[entry - 1].material == material))
            return slot;
    }
}

const Batch* Scene::findBatch(const MeshPtr& mesh, const Material& material) const
{
    const std::uint32_t entry = m_batchSlots[slotOf(mesh, material)];
    return entry == 0 ? nullptr : &m_batches[entry - 1];
}

std::vector<Instance>& Scene::batch(const MeshPtr& mesh, const Material& material)
{
    if (!mesh)
        throw std::invalid_argument("a scene was given a null mesh");
    std::uint32_t& entry = m_batchSlots[slotOf(mesh, material)];
    if (entry != 0)
        return m_batches[entry - 1].instances;
    Batch& added = recycle(m_batches, m_batchCount);
    added.mesh = mesh;
    added.material = material;
    entry = static_cast<std::uint32_t>(m_batchCount);
    if (2 * m_batchCount > m_batchSlots.size()) {
        m_batchSlots.assign(2 * m_batchSlots.size(), 0);
        for (std::uint32_t place = 0; place < m_batchCount; ++place)
            m_batchSlots[slotOf(m_batches[place].mesh, m_batches[place].material)] = place + 1;
    }
    return added.instances;
}

void Scene::add(const MeshPtr& mesh, const Instance& instance, const Material& material)
{
    std::vector<Instance>& instances = batch(mesh, material);
    checkInstanceCount(instances.size() + 1);
    instances.push_back(instance);
}

void Scene::addText(std::string_view text, const TextStyle& style)
{
    Text& added = recycle(m_texts, m_textCount);
    added.text = text;
    added.style = style;
}

void Scene::watch(std::string_view name, double value)
{
    WatchedValue& added = recycle(m_watched, m_watchedCount);
    added.name = name;
    added.value = value;
}

void Scene::clear()
{
    clearColor = {0, 0, 0};
    camera = {};
    lighting = {};
    pointLights.clear();
    lines.clear();
    for (Batch& used : std::span(m_batches.data(), m_batchCount)) {
        used.mesh.reset();
        used.material = {};
        used.instances.clear();
    }
    std::fill(m_batchSlots.begin(), m_batchSlots.end(), 0);
    m_batchCount = m_textCount = m_watchedCount = 0;
}

std::size_t Scene::instanceCount() const
{
    std::size_t count = 0;
    for (const Batch& each : batches())
        count += each.instances.size();
    return count;
}

} // namespace tickwork
