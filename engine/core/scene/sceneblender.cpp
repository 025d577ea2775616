#include "sceneblender.h"

#include "between.h"
#include "camerablend.h"
#include "pathblend.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tickwork {

namespace {

/// These write field by field: building a whole object and then copying it takes twice as long.
inline void blendInto(Instance& result, const Instance& from, const Instance& to, float factor)
{
    result.position = between(from.position, to.position, factor);
    // A scale that changes its sign is a flip, and does not pass through zero.
    const auto turned = [](float before, float after) { return before * after < 0 ? -after : after; };
    result.scale = between(
        from.scale,
        glm::vec3(turned(from.scale.x, to.scale.x), turned(from.scale.y, to.scale.y), turned(from.scale.z, to.scale.z)),
        factor);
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
    result.range = betweenDistances(from.range, to.range, factor);
}

void blendInto(TextPlace& result, const TextPlace& from, const TextPlace& to, float factor)
{
    result.position = between(from.position, to.position, factor);
}

/// Returns whether it was blended, which a jump is not.
template <typename T>
bool advance(T& result, const T& from, const T& to, float factor)
{
    if (from.teleports != to.teleports) [[unlikely]] {
        result = from;
        return false;
    }
    result.id = from.id;
    result.teleports = from.teleports;
    blendInto(result, from, to, factor);
    return true;
}

/// Whether a game seems to number the instances of each of two batches on their own. Their first few ids tell.
bool shareIds(const Batch& one, const Batch& other)
{
    const auto firstOf = [](const Batch& batch) {
        return std::span(batch.instances).first(std::min<std::size_t>(batch.instances.size(), 4));
    };
    const auto isSame = [](const Instance& first, const Instance& second) {
        return first.id != 0 && first.id == second.id;
    };
    const std::span<const Instance> ones = firstOf(one);
    const std::span<const Instance> others = firstOf(other);
    return std::find_first_of(ones.begin(), ones.end(), others.begin(), others.end(), isSame) != ones.end();
}

float sizeOf(const Instance& instance)
{
    return glm::length(instance.scale);
}

/// How much of the scene fits across the view, at this place.
float spanOfView(const Camera& camera, glm::vec3 place)
{
    return camera.projection == Projection::Orthographic
               ? camera.extent
               : 2 * glm::distance(camera.position, place) * std::tan(glm::radians(camera.fieldOfView) / 2);
}

Lighting blendLighting(const Lighting& from, const Lighting& to, float factor)
{
    const bool turnsRound =
        glm::dot(glm::normalize(from.sunDirection), glm::normalize(to.sunDirection)) < halfTurnCosine;
    return {between(from.ambient, to.ambient, factor), between(from.sun, to.sun, factor),
            between(from.sunDirection, to.sunDirection, turnsRound ? 0 : factor)};
}

void listPlaces(const Scene& scene, std::vector<TextPlace>& places)
{
    places.clear();
    for (const Text& text : scene.texts()) {
        if (text.place)
            places.push_back(*text.place);
    }
}

void listStyles(const Scene& scene, std::vector<PolylineStyle>& styles)
{
    styles.clear();
    for (const LineStrip& line : scene.polylines())
        styles.push_back(line.style);
}

} // namespace

template <typename T>
void SceneBlender::blendAll(std::span<const T> from, std::span<const T> to, float factor, std::vector<T>& result)
{
    result.resize(from.size());
    m_pairing.pair(
        from, to, [&](std::size_t i, const T& later) { advance(result[i], from[i], later, factor); },
        [&](std::size_t i) { result[i] = from[i]; });
}

/// The batch of the later tick that goes on from the one at `place` in the earlier tick, if there is one.
const Batch* SceneBlender::twinOf(const Scene& from, const Scene& to, std::size_t place)
{
    const Batch& batch = from.batches()[place];
    if (const Batch* same = to.findBatch(batch.mesh, batch.material))
        return same;
    // A batch with a new texture has taken the place of the one that had the old.
    const Batch* next = from.batches().size() == to.batches().size() ? &to.batches()[place] : nullptr;
    const bool hasNewTexture = next && next->mesh == batch.mesh && next->material.texture && batch.material.texture &&
                               !from.findBatch(next->mesh, next->material);
    return hasNewTexture ? next : nullptr;
}

void SceneBlender::blendBatches(const Scene& from, const Scene& to, float factor)
{
    m_left.clear();
    m_arrived.clear();
    m_hasTwin.assign(to.batches().size(), false);
    for (std::size_t place = 0; place < from.batches().size(); ++place) {
        const Batch& batch = from.batches()[place];
        Batch& blended = m_result.batchOf(batch.mesh, batch.material);
        blended.regions = batch.regions;
        blended.instances.swap(m_arrays[place]);
        blended.instances.reserve(batch.instances.capacity());
        blended.instances.resize(batch.instances.size());

        const Batch* twin = twinOf(from, to, place);
        const Instance* const earlier = batch.instances.data();
        Instance* const result = blended.instances.data();
        m_pairing.pair<Instance>(
            batch.instances, twin ? std::span(twin->instances) : std::span<const Instance>(),
            [=](std::size_t i, const Instance& later) { advance(result[i], earlier[i], later, factor); },
            [&](std::size_t i) {
                result[i] = earlier[i];
                if (earlier[i].id != 0)
                    m_left.push_back({earlier[i].id, &batch, &earlier[i], twin, &result[i]});
            });
        if (!twin)
            continue;
        m_hasTwin[static_cast<std::size_t>(twin - to.batches().data())] = true;
        for (const std::uint32_t i : m_pairing.newcomers())
            m_arrived.push_back({twin->instances[i].id, twin, &twin->instances[i]});
    }
    if (m_left.empty())
        return;
    for (std::size_t place = 0; place < to.batches().size(); ++place) {
        const Batch& batch = to.batches()[place];
        for (const Instance& instance : m_hasTwin[place] ? std::span<const Instance>() : batch.instances)
            m_arrived.push_back({instance.id, &batch, &instance});
    }
    followStrays(from.camera, factor);
}

/// An id that leaves one batch and arrives in another is one object. The parts of a model share an id, so there may be
/// several to choose from.
void SceneBlender::followStrays(const Camera& camera, float factor)
{
    constexpr std::uint32_t mostParts = 256;
    m_arrivals.build<Stray>(m_arrived);
    for (const Stray& stray : m_left) {
        const auto unlikeness = [&](const Stray& other) {
            return std::pair(other.batch->mesh != stray.batch->mesh,
                             glm::distance(other.instance->position, stray.instance->position));
        };
        const Stray* best = nullptr;
        m_arrivals.forEach(stray.id, mostParts, [&](std::uint32_t place) {
            const Stray& other = m_arrived[place];
            if (other.batch != stray.twin && (!best || unlikeness(other) < unlikeness(*best)))
                best = &other;
        });
        if (!best)
            continue;
        // If bullets and enemies each count from 1, bullet 3 may go in the tick in which enemy 3 comes, far away.
        const auto [hasNewMesh, distance] = unlikeness(*best);
        if (distance > 2 * stray.batch->mesh->radius() * sizeOf(*stray.instance) &&
            (distance > spanOfView(camera, stray.instance->position) ||
             (stray.twin && shareIds(*stray.twin, *best->batch))))
            continue;
        Instance later = *best->instance;
        // Another mesh may be another part of a model, with its own colour, or be made in other units.
        if (hasNewMesh) {
            later.color = stray.instance->color;
            if (std::abs(std::log2(sizeOf(later) / sizeOf(*stray.instance))) > 1)
                later.scale = stray.instance->scale;
        }
        advance(*stray.blended, *stray.instance, later, factor);
    }
}

void SceneBlender::blendLines(const Scene& from, const Scene& to, float factor)
{
    std::vector<Line>& result = m_result.lines;
    result.assign(from.lines.begin(), from.lines.end());
    const auto blendLine = [&](std::size_t i, const Line& later) {
        const Line& earlier = from.lines[i];
        if (!advance(result[i], earlier, later, factor) || earlier.from == earlier.to)
            return;
        // In a trail of lines, each takes its neighbour's place. It goes round the corner, and does not cut it.
        const bool goesForward = later.from == earlier.to;
        if (goesForward == (later.to == earlier.from))
            return;
        Line rest = result[i];
        result[i].to = rest.from = goesForward ? earlier.to : earlier.from;
        result.push_back(rest);
    };
    m_pairing.pair<Line>(from.lines, to.lines, blendLine, [](std::size_t) {});
}

void SceneBlender::blendPolylines(const Scene& from, const Scene& to, float factor)
{
    listStyles(from, m_stylesFrom);
    listStyles(to, m_stylesTo);
    for (const LineStrip& line : from.polylines())
        m_result.addPolyline(line.points, line.style);
    const auto blendLine = [&](std::size_t i, const PolylineStyle& later) {
        LineStrip& result = m_result.m_polylines[i];
        if (result.style.teleports != later.teleports)
            return;
        result.style.width = between(result.style.width, later.width, factor);
        result.style.color = between(result.style.color, later.color, factor);
        blendPaths(from.polylines()[i].points,
                   to.polylines()[static_cast<std::size_t>(&later - m_stylesTo.data())].points, factor, result.points);
    };
    m_pairing.pair<PolylineStyle>(m_stylesFrom, m_stylesTo, blendLine, [](std::size_t) {});
}

void SceneBlender::blendTexts(const Scene& from, const Scene& to, float factor)
{
    listPlaces(from, m_placesFrom);
    listPlaces(to, m_placesTo);
    blendAll<TextPlace>(m_placesFrom, m_placesTo, factor, m_places);
    auto place = m_places.begin();
    for (const Text& text : from.texts())
        m_result.addText(text.text, text.style, text.place ? std::optional(*place++) : std::nullopt);
}

const Scene& SceneBlender::blend(const Scene& from, const Scene& to, float factor)
{
    // The arrays are taken out first, so that they keep their length and are written once, not built up again.
    m_arrays.resize(std::max({m_arrays.size(), m_result.batches().size(), from.batches().size()}));
    std::size_t place = 0;
    for (const Batch& batch : m_result.batches())
        m_arrays[place++].swap(m_result.batchOf(batch.mesh, batch.material).instances);
    m_result.clear();
    if (factor >= 1)
        return to;

    m_result.clearColor = between(from.clearColor, to.clearColor, factor);
    m_result.camera = blendCameras(from.camera, to.camera, factor);
    m_result.lighting = blendLighting(from.lighting, to.lighting, factor);
    blendAll<PointLight>(from.pointLights, to.pointLights, factor, m_result.pointLights);
    blendBatches(from, to, factor);
    blendLines(from, to, factor);
    blendPolylines(from, to, factor);
    blendTexts(from, to, factor);

    m_result.capturesPointer = to.capturesPointer;
    m_result.m_published = to.published();
    for (const WatchedValue& value : to.watched())
        m_result.watch(value.name, value.value, value.unit);
    return m_result;
}

} // namespace tickwork
