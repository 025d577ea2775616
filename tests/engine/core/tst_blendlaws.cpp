#include "property.h"
#include "sceneblender.h"
#include "testmain.h"
#include "viewpoint.h"

#include <random>

using namespace tickwork;

namespace {

/// A scene and the one a tick later, in which everything may have moved, or has stayed.
class ScenePair {
public:
    /// With `hasEvents`, things also come, go, jump and change their batch.
    ScenePair(std::uint32_t seed, bool hasEvents) : m_random(seed), m_hasEvents(hasEvents)
    {
        for (std::uint32_t id = 1, count = upTo(12); id <= count; ++id)
            addObject(id);
        for (std::uint32_t id = 1, count = upTo(4); id <= count; ++id)
            addPolyline(id);
        std::shuffle(to.lines.begin(), to.lines.end(), m_random);
        from.clearColor = color();
        to.clearColor = color();
        from.lighting = {color(), color(), point()};
        to.lighting = {color(), color(),
                       from.lighting.sunDirection + point() * glm::length(from.lighting.sunDirection) / 20.0F};
        addCameras();
    }

    Scene from;
    Scene to;
    /// The ids of the objects that are the same in both.
    std::vector<std::uint32_t> still;

private:
    std::uint32_t upTo(std::uint32_t most) { return static_cast<std::uint32_t>(m_random() % (most + 1)); }
    float number() { return static_cast<float>(upTo(10'000)) / 10'000; }
    glm::vec3 point() { return glm::vec3{number(), number(), number()} * 20.0F - 10.0F; }
    Color color() { return {number(), number(), number(), number()}; }
    glm::quat turn(float most) { return glm::angleAxis(most * number(), glm::normalize(point())); }
    bool happens() { return m_hasEvents && upTo(4) == 0; }
    Instance instance(std::uint32_t id) { return {id, point(), turn(6.28F), glm::abs(point()), color()}; }

    void addObject(std::uint32_t id)
    {
        const Instance before = instance(id);
        const bool stays = upTo(2) == 0;
        Instance after = stays ? before : instance(id);
        after.teleports = !stays && happens() ? 1 : 0;
        const auto add = [](Scene& scene, const MeshPtr& mesh, const Instance& object) {
            scene.add(mesh, object);
            const glm::vec3 place = object.position;
            scene.lines.push_back({object.id, place, place + object.scale, object.color, object.teleports});
            scene.pointLights.push_back({object.id, place, object.color, place.x, INFINITY, object.teleports});
            scene.addText("label", {}, TextPlace{object.id, place, object.teleports});
        };
        const MeshPtr mesh = id % 2 == 0 ? Mesh::cube() : Mesh::sphere();
        if (stays || !happens())
            add(from, mesh, before);
        if (stays || !happens())
            add(to, happens() ? Mesh::plane() : mesh, after);
        if (stays)
            still.push_back(id);
    }

    /// Any two stretches of one path, or two paths that have nothing in common.
    void addPolyline(std::uint32_t id)
    {
        std::vector<glm::vec3> path(24);
        const bool isTrail = upTo(1) == 0;
        for (Scene* scene : {&from, &to}) {
            if (scene == &from || !isTrail)
                std::generate(path.begin(), path.end(), [this] { return point(); });
            const std::uint32_t start = upTo(7);
            scene->addPolyline(std::span(path).subspan(start, 1 + upTo(15)), {id, 1 + number(), color()});
        }
    }

    void addCameras()
    {
        const glm::vec3 sight = glm::normalize(point()) * (1 + 9 * number());
        from.camera = {.position = point(), .up = glm::normalize(glm::cross(sight, point()))};
        from.camera.target = from.camera.position + sight;
        // Up to 160 degrees, since half a turn is an event.
        const glm::quat turned = turn(m_hasEvents ? 3.2F : 2.8F);
        const glm::vec3 newSight = turned * sight * (upTo(1) == 0 ? 1 : 0.5F + number());
        to.camera = {.position = point(), .up = turned * from.camera.up, .fieldOfView = 20 + 60 * number()};
        const std::uint32_t pivot = upTo(2);
        if (pivot > 0)
            to.camera.position = pivot == 1 ? from.camera.position : from.camera.target - newSight;
        to.camera.target = to.camera.position + newSight;
        to.camera.teleports = happens() ? 1 : 0;
    }

    std::mt19937 m_random;
    bool m_hasEvents;
};

/// All that a scene shows, as numbers by what they belong to. Objects have their ids, and the rest has 0.
using Numbers = std::map<std::uint32_t, std::vector<float>>;

Numbers numbersOf(const Scene& scene)
{
    Numbers numbers;
    const auto add = [&](std::uint32_t id, const auto&... parts) {
        const auto addPart = [&](const auto& part) {
            constexpr std::size_t bytes = sizeof part;
            const auto floats = std::bit_cast<std::array<float, bytes / sizeof(float)>>(part);
            numbers[id].insert(numbers[id].end(), floats.begin(), floats.end());
        };
        (addPart(parts), ...);
    };
    for (const Batch& batch : scene.batches()) {
        for (const Instance& each : batch.instances)
            add(each.id, each.position, glm::mat3_cast(each.rotation), each.scale, each.color);
    }
    for (const Line& each : scene.lines)
        add(each.id, each.from, each.to, each.color);
    for (const PointLight& each : scene.pointLights)
        add(each.id, each.position, each.color, each.intensity, 1 / each.range);
    for (const Text& each : scene.texts())
        add(each.place.value_or(TextPlace{}).id, each.place.value_or(TextPlace{}).position);
    for (const LineStrip& each : scene.polylines()) {
        // A path may have any number of points, so its ends and its length stand for it.
        float length = 0;
        for (std::size_t i = 1; i < each.points.size(); ++i)
            length += glm::distance(each.points[i - 1], each.points[i]);
        add(0, each.points.front(), each.points.back(), length / 10, each.style.width, each.style.color);
    }
    const Viewpoint point = viewpointOf(scene.camera, {}, 1);
    add(0, point.view, point.projection, scene.clearColor, scene.lighting);
    return numbers;
}

/// Infinite if they do not hold the same things, or if a number is none.
float distance(const std::vector<float>& one, const std::vector<float>& other)
{
    float most = one.size() == other.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i)
        most = std::isnan(one[i] - other[i]) ? INFINITY : std::max(most, std::abs(one[i] - other[i]));
    return most;
}

float distance(const Numbers& ones, Numbers others)
{
    float most = ones.size() == others.size() ? 0 : INFINITY;
    for (const auto& [id, numbers] : ones)
        most = std::max(most, distance(numbers, others[id]));
    return most;
}

/// Nothing in these scenes moves by more than about 300 in a tick.
constexpr int steps = 400;
constexpr float mostInAStep = 1;

template <typename Law>
bool holdsForPairs(bool hasEvents, Law law)
{
    return testing::holds([&] {
        const ScenePair pair(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()), hasEvents);
        SceneBlender blender;
        law(pair, [&](float factor) { return numbersOf(blender.blend(pair.from, pair.to, factor)); });
    });
}

} // namespace

/// What is true of the blend of any two scenes.
class BlendLawsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itEqualsEachSceneAtItsEnd()
    {
        QVERIFY(holdsForPairs(true, [](const ScenePair& pair, auto blend) {
            RC_ASSERT(distance(blend(0), numbersOf(pair.from)) < 1e-3F);
            RC_ASSERT(distance(blend(1), numbersOf(pair.to)) < 1e-3F);
        }));
    }

    void itIsContinuousUntilTheLaterTick()
    {
        QVERIFY(holdsForPairs(true, [](const ScenePair&, auto blend) {
            Numbers before = blend(0);
            for (int i = 1; i < steps; ++i) {
                const Numbers now = blend(static_cast<float>(i) / steps);
                RC_ASSERT(distance(std::exchange(before, now), now) < mostInAStep);
            }
        }));
    }

    void withNoEventItAlsoArrivesWithoutAJump()
    {
        QVERIFY(holdsForPairs(false, [](const ScenePair& pair, auto blend) {
            RC_ASSERT(distance(blend(1 - 1.0F / steps), numbersOf(pair.to)) < mostInAStep);
        }));
    }

    void whatDidNotMoveStaysStill()
    {
        QVERIFY(holdsForPairs(true, [](const ScenePair& pair, auto blend) {
            const float factor = static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(1, 100))) / 100;
            Numbers blended = blend(factor);
            Numbers before = numbersOf(pair.from);
            for (const std::uint32_t id : pair.still)
                RC_ASSERT(distance(blended[id], before[id]) < 1e-5F);
            RC_ASSERT(distance(numbersOf(SceneBlender().blend(pair.from, pair.from, factor)), before) < 1e-5F);
        }));
    }
};

TEST_CLASS("blendlaws", BlendLawsTest)
#include "tst_blendlaws.moc"
