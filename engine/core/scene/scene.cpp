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

const MeshPtr& spriteMesh()
{
    constexpr glm::vec3 front(0, 0, 1);
    static const MeshPtr mesh = Mesh::create({{{-0.5F, -0.5F, 0}, front, {0, 1}},
                                              {{0.5F, -0.5F, 0}, front, {1, 1}},
                                              {{0.5F, 0.5F, 0}, front, {1, 0}},
                                              {{-0.5F, 0.5F, 0}, front, {0, 0}}},
                                             {0, 1, 2, 0, 2, 3});
    return mesh;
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
    // `batches` promises one array, so this takes all the room at once. Pages that stay unused cost nothing.
    m_batches.reserve(maxBatches);
    m_hasLentBatch = true;
    return batchOf(mesh, material).instances;
}

Batch& Scene::batchOf(const MeshPtr& mesh, const Material& material)
{
    if (!mesh)
        throw std::invalid_argument("a scene was given a null mesh");
    std::uint32_t& entry = m_batchSlots[slotOf(mesh, material)];
    if (entry != 0)
        return m_batches[entry - 1];
    if (m_hasLentBatch && m_batchCount >= maxBatches)
        throw std::length_error("a scene that uses batch() may have at most 65,536 pairs of a mesh and a material");
    Batch& added = recycle(m_batches, m_batchCount);
    added.mesh = mesh;
    added.material = material;
    entry = static_cast<std::uint32_t>(m_batchCount);
    if (2 * m_batchCount > m_batchSlots.size()) {
        m_batchSlots.assign(2 * m_batchSlots.size(), 0);
        for (std::uint32_t place = 0; place < m_batchCount; ++place)
            m_batchSlots[slotOf(m_batches[place].mesh, m_batches[place].material)] = place + 1;
    }
    return added;
}

void Scene::add(const MeshPtr& mesh, const Instance& instance, const Material& material)
{
    // Instances come in runs, and a run needs only one look-up.
    Batch* last = m_batchCount > 0 ? &m_batches[m_batchCount - 1] : nullptr;
    const bool isInLast = last && last->mesh == mesh && last->material == material;
    std::vector<Instance>& instances = (isInLast ? *last : batchOf(mesh, material)).instances;
    checkInstanceCount(instances.size() + 1);
    instances.push_back(instance);
}

void Scene::addSprite(const TexturePtr& sheet, const Sprite& sprite)
{
    if (!sheet)
        throw std::invalid_argument("a sprite was given a null sheet");
    // Sprites come in long runs, and looking up their batch would copy the material each time.
    const bool isInLast = m_batchCount > 0 && m_batches[m_batchCount - 1].material.texture == sheet &&
                          m_batches[m_batchCount - 1].mesh == spriteMesh();
    Batch& sprites = isInLast ? m_batches[m_batchCount - 1] : batchOf(spriteMesh(), {sheet, false, true});
    checkInstanceCount(sprites.instances.size() + 1);
    sprites.instances.push_back({sprite.id, sprite.position, glm::angleAxis(sprite.angle, glm::vec3(0, 0, 1)),
                                 glm::vec3(glm::abs(sprite.size), 1), sprite.color, sprite.teleports});

    Region region = sprite.region;
    if (region.width == 0 || region.height == 0)
        region = {0, 0, static_cast<float>(sheet->width()), static_cast<float>(sheet->height())};
    // The picture is mirrored and not the shape, since a shape would be blended through nothing.
    if (sprite.size.x < 0)
        region = {region.x + region.width, region.y, -region.width, region.height};
    if (sprite.size.y < 0)
        region = {region.x, region.y + region.height, region.width, -region.height};
    sprites.regions.push_back(region);
}

void Scene::addPolyline(std::span<const glm::vec3> points, const PolylineStyle& style)
{
    LineStrip& added = recycle(m_polylines, m_polylineCount);
    added.points.assign(points.begin(), points.end());
    added.style = style;
}

void Scene::addText(std::string_view text, const TextStyle& style, const std::optional<TextPlace>& place)
{
    Text& added = recycle(m_texts, m_textCount);
    added.text = text;
    added.style = style;
    added.place = place;
}

void Scene::watch(std::string_view name, double value, std::string_view unit)
{
    WatchedValue& added = recycle(m_watched, m_watchedCount);
    added.name = name;
    added.value = value;
    added.unit = unit;
}

void Scene::clear()
{
    clearColor = {0, 0, 0};
    camera = {};
    lighting = {};
    pointLights.clear();
    lines.clear();
    capturesPointer = false;
    for (Batch& used : std::span(m_batches.data(), m_batchCount)) {
        used.mesh.reset();
        used.material = {};
        used.instances.clear();
        used.regions.clear();
    }
    std::fill(m_batchSlots.begin(), m_batchSlots.end(), 0);
    m_batchCount = m_polylineCount = m_textCount = m_watchedCount = 0;
    m_hasLentBatch = false;
    m_published.reset();
}

std::size_t Scene::instanceCount() const
{
    std::size_t count = 0;
    for (const Batch& each : batches())
        count += each.instances.size();
    return count;
}

} // namespace tickwork
