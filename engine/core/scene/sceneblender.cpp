#include "sceneblender.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tickwork {

namespace {

template <typename T>
T between(const T& from, const T& to, float factor)
{
    return from + (to - from) * factor;
}

Color between(const Color& from, const Color& to, float factor)
{
    return {between(from.r, to.r, factor), between(from.g, to.g, factor), between(from.b, to.b, factor),
            between(from.a, to.a, factor)};
}

/// These write field by field: building a whole object and then copying it takes twice as long.
inline void blendInto(Instance& result, const Instance& from, const Instance& to, float factor)
{
    result.position = between(from.position, to.position, factor);
    // A scale that changes its sign is a flip, and does not pass through zero.
    const auto turned = [](float before, float after) { return before * after < 0 ? -before : before; };
    result.scale = between(
        glm::vec3(turned(from.scale.x, to.scale.x), turned(from.scale.y, to.scale.y), turned(from.scale.z, to.scale.z)),
        to.scale, factor);
    result.color = between(from.color, to.color, factor);

    // The short way round. The cheap straight blend is even to a tenth of a degree for turns up to 35 degrees a tick.
    const float cosine = glm::dot(from.rotation, to.rotation);
    const glm::quat mixed = from.rotation * (1 - factor) + to.rotation * std::copysign(factor, cosine);
    result.rotation = mixed * (1 / std::sqrt(glm::dot(mixed, mixed)));
    if (std::abs(cosine) < 0.95F) [[unlikely]]
        result.rotation = glm::slerp(from.rotation, to.rotation, factor);
}

void blendInto(Line& result, const Line& from, const Line& to, float factor)
{
    result.from = between(from.from, to.from, factor);
    result.to = between(from.to, to.to, factor);
    result.color = between(from.color, to.color, factor);
}

void blendInto(PointLight& result, const PointLight& from, const PointLight& to, float factor)
{
    result.position = between(from.position, to.position, factor);
    result.color = between(from.color, to.color, factor);
    result.intensity = between(from.intensity, to.intensity, factor);
    result.range = between(from.range, to.range, factor);
}

void blendInto(TextPlace& result, const TextPlace& from, const TextPlace& to, float factor)
{
    result.position = between(from.position, to.position, factor);
}

void listPlaces(const Scene& scene, std::vector<TextPlace>& places)
{
    places.clear();
    for (const Text& text : scene.texts()) {
        if (text.place)
            places.push_back(*text.place);
    }
}

/// Along the arc from one direction to the other, while the length changes evenly.
glm::vec3 alongArc(glm::vec3 from, glm::vec3 to, float factor)
{
    const float fromLength = glm::length(from);
    const float toLength = glm::length(to);
    const float angle = std::atan2(glm::length(glm::cross(from, to)), glm::dot(from, to));
    // With no turn, or half of one, there is no arc to choose.
    if (!(std::sin(angle) > 1e-3F))
        return between(from, to, factor);
    const glm::vec3 direction =
        from / fromLength * std::sin((1 - factor) * angle) + to / toLength * std::sin(factor * angle);
    return direction * (between(fromLength, toLength, factor) / std::sin(angle));
}

/// A camera that goes round its target would come closer to it on a straight line, and the picture would pulse.
glm::vec3 positionBetween(const Camera& from, const Camera& to, float factor)
{
    const glm::vec3 before = from.position - from.target;
    const glm::vec3 after = to.position - to.target;
    const float slack = glm::distance(before, after) / 4;
    const bool keepsDistance = std::abs(glm::length(after) - glm::length(before)) < slack;
    // One that stays in place and looks around also keeps its distance.
    if (!keepsDistance || 2 * glm::distance(from.position, to.position) < glm::distance(from.target, to.target))
        return between(from.position, to.position, factor);

    // As on a turntable, it keeps its height too, if it goes round the upright axis.
    const glm::vec3 up = to.up / std::max(glm::dot(to.up, to.up), 1e-12F);
    const bool keepsHeight = glm::length(up * glm::dot(after - before, to.up)) < slack;
    const glm::vec3 heightBefore = keepsHeight ? up * glm::dot(before, to.up) : glm::vec3(0);
    const glm::vec3 heightAfter = keepsHeight ? up * glm::dot(after, to.up) : glm::vec3(0);
    return between(from.target + heightBefore, to.target + heightAfter, factor) +
           alongArc(before - heightBefore, after - heightAfter, factor);
}

Camera between(const Camera& from, const Camera& to, float factor)
{
    Camera camera = to;
    if (from.teleports != to.teleports || from.projection != to.projection)
        return camera;
    camera.position = positionBetween(from, to, factor);
    camera.target = between(from.target, to.target, factor);
    camera.up = between(from.up, to.up, factor);
    camera.fieldOfView = between(from.fieldOfView, to.fieldOfView, factor);
    camera.extent = between(from.extent, to.extent, factor);
    return camera;
}

} // namespace

template <typename T, typename Elsewhere>
void SceneBlender::blendAll(const std::vector<T>& from, const std::vector<T>& to, float factor, std::vector<T>& result,
                            Elsewhere elsewhere)
{
    const bool sameLength = from.size() == to.size();
    bool indexed = false;
    result.reserve(to.capacity());
    result.resize(to.size());
    for (std::size_t i = 0; i < to.size(); ++i) {
        const T& now = to[i];
        const T* before = nullptr;
        if (sameLength && from[i].id == now.id) [[likely]] {
            before = &from[i];
        } else if (now.id != 0) {
            if (!std::exchange(indexed, true))
                m_index.build(std::span(from));
            const auto place = m_index.find(now.id);
            before = place ? &from[*place] : elsewhere(now.id);
        }
        if (before && before->teleports == now.teleports) [[likely]] {
            result[i].id = now.id;
            result[i].teleports = now.teleports;
            blendInto(result[i], *before, now, factor);
        } else {
            result[i] = now;
        }
    }
}

void SceneBlender::listLeavers(const Scene& from, const Scene& to)
{
    m_leavers.clear();
    for (const Batch& batch : from.batches()) {
        if (!batch.material.texture)
            continue;
        const Batch* twin = to.findBatch(batch.mesh, batch.material);
        m_leaverIndex.build(twin ? std::span(twin->instances) : std::span<const Instance>());
        for (const Instance& instance : batch.instances) {
            if (instance.id != 0 && !m_leaverIndex.find(instance.id))
                m_leavers.push_back({instance.id, &instance, batch.mesh.get()});
        }
    }
    m_leaverIndex.build(std::span<const Leaver>(m_leavers));
}

void SceneBlender::blendBatches(const Scene& from, const Scene& to, float factor)
{
    static const std::vector<Instance> none;
    bool hasListedLeavers = false;
    for (std::size_t place = 0; place < to.batches().size(); ++place) {
        const Batch& batch = to.batches()[place];
        Batch& blended = m_result.batchOf(batch.mesh, batch.material);
        blended.regions = batch.regions;
        blended.instances.swap(m_arrays[place]);

        const Batch* twin = from.findBatch(batch.mesh, batch.material);
        // A batch with a new texture has taken the place of the one that had the old.
        if (!twin && batch.material.texture && from.batches().size() == to.batches().size()) {
            const Batch& old = from.batches()[place];
            if (old.mesh == batch.mesh && old.material.texture && !to.findBatch(old.mesh, old.material))
                twin = &old;
        }
        const auto withOtherTexture = [&](std::uint32_t id) -> const Instance* {
            if (!batch.material.texture)
                return nullptr;
            if (!std::exchange(hasListedLeavers, true))
                listLeavers(from, to);
            const auto found = m_leaverIndex.find(id);
            return found && m_leavers[*found].mesh == batch.mesh.get() ? m_leavers[*found].instance : nullptr;
        };
        blendAll(twin ? twin->instances : none, batch.instances, factor, blended.instances, withOtherTexture);
    }
}

void SceneBlender::blendPolylines(const Scene& from, const Scene& to, float factor)
{
    if (to.polylines().empty())
        return;
    m_stylesFrom.clear();
    for (const LineStrip& line : from.polylines())
        m_stylesFrom.push_back(line.style);
    m_index.build(std::span<const PolylineStyle>(m_stylesFrom));
    for (std::uint32_t i = 0; i < to.polylines().size(); ++i) {
        const LineStrip& now = to.polylines()[i];
        m_result.addPolyline(now.points, now.style);
        const bool isInPlace = m_stylesFrom.size() == to.polylines().size() && m_stylesFrom[i].id == now.style.id;
        const std::optional<std::uint32_t> place = isInPlace ? i : m_index.find(now.style.id);
        const LineStrip* before = place ? &from.polylines()[*place] : nullptr;
        if (!before || before->points.empty() || before->style.teleports != now.style.teleports)
            continue;
        LineStrip& result = m_result.m_polylines[i];
        result.style.width = between(before->style.width, now.style.width, factor);
        result.style.color = between(before->style.color, now.style.color, factor);
        for (std::size_t point = 0; point < now.points.size(); ++point)
            result.points[point] =
                between(before->points[std::min(point, before->points.size() - 1)], now.points[point], factor);
    }
}

const Scene& SceneBlender::blend(const Scene& from, const Scene& to, float factor)
{
    // The arrays are taken out first, so that they keep their length and are written once, not built up again.
    m_arrays.resize(std::max({m_arrays.size(), m_result.batches().size(), to.batches().size()}));
    std::size_t place = 0;
    for (const Batch& batch : m_result.batches())
        m_arrays[place++].swap(m_result.batchOf(batch.mesh, batch.material).instances);
    m_result.clear();
    m_result.clearColor = between(from.clearColor, to.clearColor, factor);
    m_result.camera = between(from.camera, to.camera, factor);
    m_result.lighting = {between(from.lighting.ambient, to.lighting.ambient, factor),
                         between(from.lighting.sun, to.lighting.sun, factor),
                         between(from.lighting.sunDirection, to.lighting.sunDirection, factor)};
    blendAll(from.pointLights, to.pointLights, factor, m_result.pointLights);
    blendAll(from.lines, to.lines, factor, m_result.lines);

    m_result.capturesPointer = to.capturesPointer;
    blendBatches(from, to, factor);
    blendPolylines(from, to, factor);
    listPlaces(from, m_placesFrom);
    listPlaces(to, m_placesTo);
    blendAll(m_placesFrom, m_placesTo, factor, m_places);
    place = 0;
    for (const Text& text : to.texts())
        m_result.addText(text.text, text.style, text.place ? std::optional(m_places[place++]) : std::nullopt);
    m_result.m_published = to.published();
    for (const WatchedValue& value : to.watched())
        m_result.watch(value.name, value.value, value.unit);
    return m_result;
}

} // namespace tickwork
