#include "scenehash.h"

#include "hasher.h"

#include <algorithm>
#include <array>

namespace tickwork {

namespace {

static_assert(sizeof(Instance) == 64 && sizeof(Line) == 48 && sizeof(PointLight) == 44 && sizeof(Lighting) == 44 &&
                  sizeof(Region) == 16 && sizeof(TextPlace) == 20,
              "these are hashed as they lie, so they may have no padding, and a new field needs a new replay version");

class SceneHasher {
public:
    /// Each value's own bytes, side by side, so that no padding gets in.
    template <typename... Values>
    void fields(const Values&... values)
    {
        std::array<std::byte, (sizeof(Values) + ...)> bytes{};
        auto* next = bytes.data();
        ((next = std::copy_n(reinterpret_cast<const std::byte*>(&values), sizeof(Values), next)), ...);
        hash = hashBytes(bytes, hash);
    }

    template <typename Container>
    void run(const Container& values)
    {
        hash = hashBytes(std::as_bytes(std::span(values)), hash);
    }

    std::uint64_t hash = 0;
};

} // namespace

std::uint64_t hashPicture(const Scene& scene)
{
    SceneHasher hasher;
    const Camera& camera = scene.camera;
    hasher.fields(scene.clearColor, scene.lighting, camera.position, camera.target, camera.up, camera.projection,
                  camera.fieldOfView, camera.extent, camera.nearPlane, camera.farPlane, camera.teleports);
    hasher.run(scene.pointLights);
    hasher.run(scene.lines);
    for (const Batch& batch : scene.batches()) {
        const Material& material = batch.material;
        hasher.fields(batch.mesh->hash(), material.texture ? material.texture->hash() : 0, material.lit,
                      material.twoSided);
        hasher.run(batch.instances);
        // What came after replay version 1 counts only where it is used, so that older scenes keep their hashes.
        if (!batch.regions.empty())
            hasher.run(batch.regions);
        if (material.alphaCutoff != 0)
            hasher.fields(material.alphaCutoff);
    }
    for (const LineStrip& line : scene.polylines()) {
        hasher.run(line.points);
        hasher.fields(line.style.id, line.style.width, line.style.color, line.style.teleports);
    }
    for (const Text& text : scene.texts()) {
        hasher.run(text.text);
        hasher.fields(text.style.anchor, text.style.size, text.style.color);
        if (text.style.offset != glm::vec2(0))
            hasher.fields(text.style.offset);
        if (text.place)
            hasher.fields(*text.place);
    }
    return hasher.hash;
}

std::uint64_t hashScene(const Scene& scene)
{
    SceneHasher hasher{hashPicture(scene)};
    for (const WatchedValue& value : scene.watched()) {
        hasher.run(value.name);
        hasher.fields(value.value);
    }
    return hasher.hash;
}

std::size_t sceneBytes(const Scene& scene)
{
    std::size_t bytes = sizeof(Scene) + scene.instanceCount() * sizeof(Instance) + scene.lines.size() * sizeof(Line);
    for (const LineStrip& line : scene.polylines())
        bytes += line.points.size() * sizeof(glm::vec3);
    return bytes;
}

} // namespace tickwork
