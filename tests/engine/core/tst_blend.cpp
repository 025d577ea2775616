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

std::vector<float> halfway(const std::vector<Instance>& from, const std::vector<Instance>& to)
{
    SceneBlender blender;
    std::vector<float> places;
    for (const Instance& instance : blender.blend(sceneWith(from), sceneWith(to), 0.5F).batches()[0].instances)
        places.push_back(instance.position.x);
    return places;
}

} // namespace

class BlendTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpriteThatChangesItsSheetStillMoves()
    {
        const auto newSheet = [] { return Texture::create(1, 1, {0, 0, 0, 255}); };
        const TexturePtr walking = newSheet();
        const TexturePtr jumping = newSheet();
        using Sprites = std::vector<std::tuple<TexturePtr, std::uint32_t, float>>;
        const auto placesHalfway = [](const Sprites& before, const Sprites& after) {
            std::array<Scene, 2> scenes;
            for (std::size_t i = 0; i < 2; ++i) {
                for (const auto& [sheet, id, x] : i == 0 ? before : after)
                    scenes.at(i).addSprite(sheet, {.id = id, .position = {x, 0, 0}});
            }
            SceneBlender blender;
            std::vector<float> places;
            for (const Batch& batch : blender.blend(scenes[0], scenes[1], 0.5F).batches()) {
                for (const Instance& instance : batch.instances)
                    places.push_back(instance.position.x);
            }
            return places;
        };
        using Places = std::vector<float>;
        QCOMPARE(placesHalfway({{newSheet(), 0, 0}}, {{newSheet(), 0, 2}}), Places{1});
        QCOMPARE(placesHalfway({{walking, 1, 0}, {walking, 2, 10}}, {{walking, 1, 2}, {jumping, 2, 12}}),
                 (Places{1, 11}));
        // Ids count within a batch, so this is a second object.
        QCOMPARE(placesHalfway({{walking, 1, 0}}, {{walking, 1, 2}, {jumping, 1, 12}}), (Places{1, 12}));
    }

    void aPolylineGrowsOutOfItsOldEnd()
    {
        using Points = std::vector<glm::vec3>;
        Scene from;
        Scene to;
        from.addPolyline(Points{{0, 0, 0}, {2, 0, 0}}, {.id = 7, .width = 2});
        to.addPolyline(Points{{9, 9, 9}});
        to.addPolyline(Points{{0, 2, 0}, {2, 0, 0}, {4, 0, 0}}, {.id = 7, .width = 4});
        SceneBlender blender;
        const std::span<const LineStrip> lines = blender.blend(from, to, 0.5F).polylines();
        QVERIFY(lines[0].points == (Points{{9, 9, 9}}) && lines[1].points == (Points{{0, 1, 0}, {2, 0, 0}, {3, 0, 0}}));
        QCOMPARE(lines[1].style.width, 3);
        QVERIFY(hashScene(from) != hashScene({}));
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

    void aScaleThatChangesSignFlipsAtOnce()
    {
        SceneBlender blender;
        const Scene right = sceneWith({{.id = 1, .scale = {2, 1, 1}}});
        const Scene left = sceneWith({{.id = 1, .scale = {-4, 3, 1}}});
        QVERIFY(blender.blend(right, left, 0.5F).batches()[0].instances.at(0).scale == glm::vec3(-3, 2, 1));
    }

    void nothingStreaks()
    {
        using Places = std::vector<float>;
        QCOMPARE(halfway({at(1, 0)}, {at(1, 100, 2)}), Places{100});
        QCOMPARE(halfway({at(1, 0), at(2, 100)}, {at(2, 102), at(1, 2)}), (Places{101, 1}));
        QCOMPARE(halfway({at(1, 0), at(2, 100)}, {at(2, 102)}), Places{101});
        QCOMPARE(halfway({at(1, 0)}, {at(3, 50), at(1, 2)}), (Places{50, 1}));
        QCOMPARE(halfway({at(7, 0), at(7, 100)}, {at(7, 102)}), Places{102});
    }

    void objectsWithoutIdsBlendOnlyWhileTheirNumberHolds()
    {
        QCOMPARE(halfway({at(0, 0), at(0, 10)}, {at(0, 2), at(0, 12)}), (std::vector<float>{1, 11}));
        QCOMPARE(halfway({at(0, 0), at(0, 10)}, {at(0, 12)}), std::vector<float>{12});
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
        QCOMPARE(SceneBlender().blend({}, to, 0.5F).camera.position.x, 50);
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
