#include "camerablend.h"
#include "pathblend.h"
#include "sceneblender.h"
#include "scenehash.h"
#include "testmain.h"
#include "viewpoint.h"

using namespace tickwork;

namespace {

Scene sceneWith(const std::vector<Instance>& instances)
{
    Scene scene;
    scene.batch(Mesh::cube()) = instances;
    return scene;
}

Instance at(std::uint32_t id, float x, std::uint32_t teleports = 0)
{
    return {.id = id, .position = {x, 0, 0}, .teleports = teleports};
}

using Places = std::vector<float>;
using Points = std::vector<glm::vec3>;

Places placesHalfway(const Scene& from, const Scene& to)
{
    SceneBlender blender;
    Places places;
    for (const Batch& batch : blender.blend(from, to, 0.5F).batches()) {
        for (const Instance& instance : batch.instances)
            places.push_back(instance.position.x);
    }
    return places;
}

Places halfway(const std::vector<Instance>& from, const std::vector<Instance>& to)
{
    return placesHalfway(sceneWith(from), sceneWith(to));
}

/// With no mesh, it is a sprite.
struct Look {
    MeshPtr mesh;
    Material material;
};
using Objects = std::initializer_list<std::tuple<Look, std::uint32_t, float>>;

Places halfway(Objects from, Objects to)
{
    const auto sceneOf = [](Objects objects) {
        Scene scene;
        for (const auto& [look, id, x] : objects) {
            if (look.mesh)
                scene.add(look.mesh, at(id, x), look.material);
            else
                scene.addSprite(look.material.texture, {.id = id, .position = {x, 0, 0}});
        }
        return scene;
    };
    return placesHalfway(sceneOf(from), sceneOf(to));
}

} // namespace

class BlendTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpriteThatChangesItsSheetStillMoves()
    {
        const auto newSheet = [] { return Look{nullptr, {Texture::create(1, 1, {0, 0, 0, 255})}}; };
        const Look walking = newSheet();
        const Look jumping = newSheet();
        QCOMPARE(halfway({{newSheet(), 0, 0}}, {{newSheet(), 0, 2}}), Places{1});
        QCOMPARE(halfway({{walking, 1, 0}, {walking, 2, 10}}, {{walking, 1, 2}, {jumping, 2, 12}}), (Places{1, 11}));
        // It is still in its own batch, so the other is a second object.
        QCOMPARE(halfway({{walking, 1, 0}}, {{walking, 1, 2}, {jumping, 1, 12}}), Places{1});
    }

    void anObjectIsFollowedFromBatchToBatch()
    {
        const Material unlit{.lit = false};
        const Look cube{Mesh::cube(), {}};
        const Look sphere{Mesh::sphere(), {}};
        const Look flash{Mesh::cube(), unlit};
        const Look painted{Mesh::cube(), {Texture::create(1, 1, {0, 0, 0, 255})}};
        for (const Look& next : {sphere, flash, painted})
            QCOMPARE(halfway({{cube, 7, 0}, {cube, 8, 50}}, {{next, 7, 8}, {next, 8, 70}}), (Places{4, 60}));
        // Its neighbour, which has no id, is not disturbed.
        QCOMPARE(halfway({{cube, 7, 0}, {cube, 0, 50}}, {{cube, 0, 52}, {flash, 7, 2}}), (Places{1, 51}));
        // The parts of a model share an id.
        QCOMPARE(halfway({{cube, 7, 0}, {sphere, 7, 1}}, {{{Mesh::sphere(), unlit}, 7, 9}, {flash, 7, 8}}),
                 (Places{4, 5}));
    }

    void batchesMayNumberTheirOwnInstances()
    {
        const Look bullet{Mesh::sphere(), {}};
        const Look enemy{Mesh::cube(), {}};
        QCOMPARE(halfway({{bullet, 1, 0}, {enemy, 1, 100}}, {{bullet, 1, 2}, {enemy, 1, 102}}), (Places{1, 101}));
        QCOMPARE(halfway({{bullet, 1, 0}, {enemy, 1, 100}}, {{enemy, 1, 102}}), (Places{0, 101}));
        QCOMPARE(halfway({{bullet, 1, 0}, {bullet, 2, 10}, {enemy, 1, 100}},
                         {{bullet, 1, 2}, {enemy, 1, 102}, {enemy, 2, 16}}),
                 (Places{1, 10, 101}));
        // Nothing crosses the whole view in a tick.
        QCOMPARE(halfway({{bullet, 3, -5}}, {{enemy, 3, 50}}), Places{-5});
        // One that has hardly moved is the same object even so.
        QCOMPARE(halfway({{bullet, 1, 0}, {bullet, 2, 10}, {enemy, 1, 100}},
                         {{bullet, 1, 2}, {enemy, 1, 102}, {enemy, 2, 11}}),
                 (Places{1, 10.5F, 101}));
    }

    void aMeshInOtherUnitsDoesNotSwell()
    {
        Scene from;
        Scene to;
        from.add(Mesh::cube(), {.id = 1, .scale = glm::vec3(0.01F)});
        to.add(Mesh::sphere(), {.id = 1, .position = {2, 0, 0}});
        SceneBlender blender;
        const Instance instance = blender.blend(from, to, 0.5F).batches()[0].instances.at(0);
        QCOMPARE(instance.position.x, 1);
        QCOMPARE(instance.scale.x, 0.01F);
    }

    void thingsComeAndGoAtTheirTicks()
    {
        const Scene bare;
        Scene full = sceneWith({at(1, 0)});
        full.lines.emplace_back();
        full.pointLights.emplace_back();
        full.addPolyline(Points(2));
        full.addText("label", {}, TextPlace{});
        SceneBlender blender;
        for (const float factor : {0.0F, 0.5F, 0.99F}) {
            QCOMPARE(hashScene(blender.blend(bare, full, factor)), hashScene(bare));
            QCOMPARE(hashScene(blender.blend(full, bare, factor)), hashScene(full));
        }
    }

    void aTrailKeepsItsOldPoints_data()
    {
        QTest::addColumn<Points>("from");
        QTest::addColumn<Points>("to");
        QTest::addColumn<Points>("halfway");
        const auto zigzag = [](std::initializer_list<float> steps) {
            Points points;
            for (const float step : steps)
                points.emplace_back(step, std::abs(std::fmod(step, 2.0F) - 1), 0);
            return points;
        };
        const Points six = zigzag({0, 1, 2, 3, 4, 5});
        QTest::newRow("fixed length") << six << zigzag({1, 2, 3, 4, 5, 6}) << zigzag({0.5, 1, 2, 3, 4, 5, 5.5});
        QTest::newRow("newest first") << zigzag({3, 2, 1}) << zigzag({4, 3, 2}) << zigzag({3.5, 3, 2, 1.5});
        QTest::newRow("three a tick") << six << zigzag({3, 4, 5, 6, 7, 8}) << zigzag({1.5, 2, 3, 4, 5, 6, 6.5});
        QTest::newRow("growing") << zigzag({0}) << zigzag({0, 1, 2, 3}) << zigzag({0, 1, 1.5});
        QTest::newRow("fading") << zigzag({0, 1, 2}) << zigzag({1, 2}) << zigzag({0.5, 1, 2});
        QTest::newRow("a head that follows")
            << zigzag({0, 1, 2, 3, 4, 4.5}) << zigzag({1, 2, 3, 4, 5, 5.5})
            << Points{{0.5, 0.5, 0}, {1, 0, 0}, {2, 1, 0}, {3, 0, 0}, {4, 1, 0}, {4.75, 0.25, 0}, {5, 0.5, 0}};
        Points scrolled = zigzag({1, 2, 3, 4, 5, 6});
        Points halfScrolled = zigzag({0.5, 1, 2, 3, 4, 5, 5.5});
        for (glm::vec3& point : scrolled)
            point.x -= 1;
        for (glm::vec3& point : halfScrolled)
            point.x -= 0.5F;
        QTest::newRow("a scrolling graph") << six << scrolled << halfScrolled;
        QTest::newRow("a rope") << Points{{0, 0, 0}, {2, 0, 0}, {4, 0, 0}} << Points{{0, 0, 0}, {0, 2, 0}, {0, 4, 0}}
                                << Points{{0, 0, 0}, {1, 1, 0}, {2, 2, 0}};
    }

    void aTrailKeepsItsOldPoints()
    {
        QFETCH(Points, from);
        QFETCH(Points, to);
        QFETCH(Points, halfway);
        Scene before;
        Scene after;
        before.addPolyline(from, {.id = 7, .width = 2});
        after.addPolyline(Points{{9, 9, 9}});
        after.addPolyline(to, {.id = 7, .width = 4});
        SceneBlender blender;
        const LineStrip& line = blender.blend(before, after, 0.5F).polylines()[0];
        QCOMPARE(line.points.size(), halfway.size());
        QVERIFY(line.points == halfway);
        QCOMPARE(line.style.width, 3);
    }

    void aSwingingRopeStaysOnItsAnchors()
    {
        const auto ropeAt = [](int tick) {
            Points rope;
            for (int x = 0; x <= 100; ++x)
                rope.emplace_back(x, x % 100 == 0 ? 0 : 20 * std::sin(x * 0.06283) * std::cos(0.6 * tick), 0);
            return rope;
        };
        Points result;
        for (int tick = 0; tick < 200; ++tick) {
            blendPaths(ropeAt(tick), ropeAt(tick + 1), 0.5F, result);
            QVERIFY(glm::length(result.front()) < 0.05F);
            QVERIFY(glm::distance(result.back(), {100, 0, 0}) < 0.05F);
        }
    }

    void aTrailWithABreakKeepsItsOldPoints()
    {
        const glm::vec3 gap(NAN);
        Points result;
        blendPaths(Points{{0, 0, 0}, {1, 1, 0}, gap, {5, 0, 0}, {6, 1, 0}},
                   Points{{1, 1, 0}, gap, {5, 0, 0}, {6, 1, 0}, {7, 0, 0}}, 0.5F, result);
        QVERIFY(std::isnan(result.at(2).x));
        result[2] = {};
        QVERIFY(result == (Points{{0.5, 0.5, 0}, {1, 1, 0}, {}, {5, 0, 0}, {6, 1, 0}, {6.5, 0.5, 0}}));
    }

    void aTrailOfLinesGoesRoundItsCorners()
    {
        Scene from;
        Scene to;
        from.lines.push_back({.from = {0, 0, 0}, .to = {2, 2, 0}});
        to.lines.push_back({.from = {2, 2, 0}, .to = {4, 0, 0}});
        SceneBlender blender;
        Points ends;
        for (const Line& line : blender.blend(from, to, 0.5F).lines)
            ends.insert(ends.end(), {line.from, line.to});
        QVERIFY(ends == (Points{{1, 1, 0}, {2, 2, 0}, {2, 2, 0}, {3, 1, 0}}));
    }

    void everyPropertyBlends()
    {
        const glm::vec3 up(0, 1, 0);
        Scene from = sceneWith({{1, {0, 0, 0}, glm::angleAxis(0.0F, up), glm::vec3(1), {0, 0, 0, 1}}});
        Scene to = sceneWith({{1, {4, 0, 0}, -glm::angleAxis(2.0F, up), glm::vec3(5), {1, 0, 0, 0}}});
        to.camera.position = from.camera.position + glm::vec3(8, 0, 0);
        to.clearColor = {1, 1, 1};
        SceneBlender blender;
        const Scene& mixed = blender.blend(from, to, 0.25F);
        const Instance& instance = mixed.batches()[0].instances.at(0);
        QCOMPARE(instance.position.x, 1);
        QCOMPARE(instance.scale.y, 2);
        QVERIFY(instance.color == (Color{0.25F, 0, 0, 0.75F}));
        QVERIFY(testing::near(glm::angle(instance.rotation), 0.5, 1e-4));
        QCOMPARE(mixed.camera.position.x, 2);
        QCOMPARE(mixed.clearColor.g, 0.25F);
    }

    void aScaleThatChangesSignDoesNotShrink()
    {
        SceneBlender blender;
        const Scene right = sceneWith({{.id = 1, .scale = {2, 1, 1}}});
        const Scene left = sceneWith({{.id = 1, .scale = {-4, 3, 1}}});
        QVERIFY(blender.blend(right, left, 0.5F).batches()[0].instances.at(0).scale == glm::vec3(3, 2, 1));
    }

    void nothingStreaks()
    {
        QCOMPARE(halfway({at(1, 0)}, {at(1, 100, 2)}), Places{0});
        QCOMPARE(halfway({at(1, 0), at(2, 100)}, {at(2, 102), at(1, 2)}), (Places{1, 101}));
        QCOMPARE(halfway({at(1, 0), at(2, 100)}, {at(2, 102)}), (Places{0, 101}));
        QCOMPARE(halfway({at(1, 0)}, {at(3, 50), at(1, 2)}), Places{1});
        QCOMPARE(halfway({at(7, 0), at(7, 100)}, {at(7, 102)}), (Places{0, 100}));
        QCOMPARE(halfway({at(7, 0)}, {at(7, 2), at(7, 102)}), Places{0});
    }

    void objectsWithoutIdsBlendOnlyWhileTheirNumberHolds()
    {
        QCOMPARE(halfway({at(0, 0), at(0, 10)}, {at(0, 2), at(0, 12)}), (Places{1, 11}));
        QCOMPARE(halfway({at(0, 0), at(0, 10)}, {at(0, 12)}), (Places{0, 10}));
    }

    void aCameraThatOrbitsKeepsItsDistance()
    {
        for (const glm::vec3 axis : {glm::vec3(0, 1, 0), glm::vec3(1, 0, 0)}) {
            const auto turned = [&](float degrees) {
                return glm::angleAxis(glm::radians(degrees), axis) * glm::vec3(0, 1.1F, 2.9F);
            };
            Scene from;
            Scene to;
            from.camera = {.position = turned(0)};
            to.camera = {.position = glm::vec3(0, 0, 1) + turned(72), .target = {0, 0, 1}};
            const Camera camera = SceneBlender().blend(from, to, 0.25F).camera;
            QVERIFY(glm::distance(camera.position - camera.target, turned(18)) < 1e-4F);
        }
    }

    void aCameraThatLooksAroundStaysInPlace()
    {
        Scene from;
        Scene to;
        from.camera = {.position = {1, 2, 3}, .target = {1, 2, 13}};
        to.camera = {.position = {1, 2, 3}, .target = {11, 2, 3}};
        QVERIFY(SceneBlender().blend(from, to, 0.5F).camera.position == from.camera.position);
    }

    void aCameraCutIsNotBlended()
    {
        Scene to;
        to.camera.position.x = 50;
        to.camera.teleports = 1;
        QCOMPARE(SceneBlender().blend({}, to, 0.5F).camera.position.x, 0);
    }

    void aCameraThatTurnsHalfRoundWaitsButGoesOnMoving_data()
    {
        QTest::addColumn<Camera>("to");
        QTest::newRow("it looks behind itself") << Camera{.position = {1, 1, 0}, .target = {1, 0, 4}};
        QTest::newRow("it changes sides") << Camera{.position = {1, 1, -8}, .target = {1, 0, -4}};
        QTest::newRow("up flips") << Camera{.position = {1, 1, 0}, .target = {1, 0, -4}, .up = {0, -1, 0}};
    }

    void aCameraThatTurnsHalfRoundWaitsButGoesOnMoving()
    {
        QFETCH(Camera, to);
        const Camera camera = blendCameras({.position = {0, 1, 0}, .target = {0, 0, -4}}, to, 0.5F);
        QVERIFY(camera.position == glm::vec3(0.5F, 1, 0));
        QVERIFY(camera.target == glm::vec3(0.5F, 0, -4));
        QVERIFY(camera.up == glm::vec3(0, 1, 0));
    }

    void aCameraThatTurnsSharplyKeepsItsPitch()
    {
        const auto turned = [](float degrees) {
            return glm::angleAxis(glm::radians(degrees), glm::vec3(0, 1, 0)) * glm::vec3(0, -1, -1);
        };
        const Camera camera =
            blendCameras({.position = {}, .target = turned(0)}, {.position = {}, .target = turned(160)}, 0.25F);
        QVERIFY(glm::distance(camera.target, turned(40)) < 1e-4F);
    }

    void everyCameraGivesAFiniteView()
    {
        for (const glm::vec3 position : {glm::vec3(0), glm::vec3(0, 9, 0), glm::vec3(NAN), glm::vec3(1e38F)}) {
            const Viewpoint point = viewpointOf({.position = position}, {0.3F, 0.2F, 2}, 1.5F);
            QVERIFY(std::isfinite(glm::determinant(point.projection * point.view)));
        }
    }

    void theHashThatReplaysStoreNeverChanges()
    {
        Scene scene;
        scene.add(Mesh::create({{}, {}, {}}, {0, 1, 2}), at(1, 2), {Texture::create(1, 1, {1, 2, 3, 4})});
        scene.lines.emplace_back();
        scene.pointLights.emplace_back();
        scene.addText("text");
        scene.watch("value", 3);
        QCOMPARE(QString::number(hashScene(scene), 16), "942376b305a20b51");
    }

    void badMeshesAreRefused()
    {
        VERIFY_CONTAINS(testing::errorOf([] { Mesh::create({{}, {}, {}}, {0, 1, 3}); }), "past its last vertex");
        VERIFY_CONTAINS(testing::errorOf([] { Texture::create(2, 2, {0}); }), "four bytes");
        VERIFY_CONTAINS(testing::errorOf([] { Scene().add(nullptr, {}); }), "null mesh");
    }

    void thousandsOfMeshesKeepTheirOwnBatchesInAnyOrder()
    {
        std::vector<MeshPtr> meshes(3000);
        Scene from;
        Scene to;
        for (std::size_t i = 0; i < meshes.size(); ++i) {
            meshes[i] = Mesh::create({}, {});
            from.add(meshes[i], {.position = {i, 0, 0}});
        }
        for (std::size_t i = meshes.size(); i-- > 0;)
            to.add(meshes[i], {.position = {i, 2, 0}});
        SceneBlender blender;
        Scene result = blender.blend(from, to, 0.5F);
        for (std::size_t i = 0; i < meshes.size(); ++i)
            QVERIFY(result.batch(meshes[i]).at(0).position == glm::vec3(i, 1, 0));
        QCOMPARE(result.batches().size(), meshes.size());
    }
};

TEST_CLASS("blend", BlendTest)
#include "tst_blend.moc"
