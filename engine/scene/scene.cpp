#include "scenelimit.h"

#include <tickwork/scene.h>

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

std::vector<Instance>& Scene::batch(const MeshPtr& mesh, const Material& material)
{
    if (!mesh)
        throw std::invalid_argument("a scene was given a null mesh");
    for (std::size_t i = m_batchCount; i-- > 0;) {
        if (m_batches[i].mesh == mesh && m_batches[i].material == material)
            return m_batches[i].instances;
    }
    Batch& added = recycle(m_batches, m_batchCount);
    added.mesh = mesh;
    added.material = material;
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
