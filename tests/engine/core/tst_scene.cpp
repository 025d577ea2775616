#include "sceneblender.h"
#include "testmain.h"
#include "viewpoint.h"

using namespace tickwork;
using namespace testing;

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void referencesToBatchesStayValidTogether()
    {
        Scene scene;
        std::vector<Instance>& cubes = scene.batch(Mesh::cube());
        for (int i = 0; i < 3000; ++i)
            scene.add(Mesh::create({{}, {}, {}}, {0, 1, 2}), {});
        std::vector<Instance>& spheres = scene.batch(Mesh::sphere());
        cubes.resize(2);
        spheres.resize(3);
        QCOMPARE(&scene.batches().front().instances, &cubes);
        QCOMPARE(scene.instanceCount(), 3005U);
    }

    void aRayPassesThroughWhatIsDrawnUnderIt()
    {
        for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
            for (const float aspect : {0.5F, 2.0F}) {
                const Camera camera{.projection = projection};
                const Orbit orbit{0.7F, 0.2F, 1.5F};
                const glm::vec3 point(1, 0.5F, -2);
                const Viewpoint viewpoint = viewpointOf(camera, orbit, aspect);
                const glm::vec4 clip = viewpoint.projection * viewpoint.view * glm::vec4(point, 1);
                const glm::vec2 sides = aspect > 1 ? glm::vec2(aspect, 1) : glm::vec2(1, 1 / aspect);
                const Ray ray = rayOf(camera, orbit, glm::vec2(clip) / clip.w * sides);
                QVERIFY(near(glm::distance(ray.meet({0, 1, 0}, point).value_or(glm::vec3(9)), point), 0, 1e-3));
            }
        }
    }

    void pickingFindsTheNearestTriangle()
    {
        Scene scene;
        scene.add(Mesh::cube(), {.id = 1, .position = {0, 0, -5}, .scale = {-4, 4, 1}});
        scene.add(Mesh::cube(), {.id = 2, .rotation = glm::angleAxis(glm::radians(45.0F), glm::vec3(0, 0, 1))});
        const auto hitAt = [&](float x, float y) { return scene.pick({{x, y, 10}}).value_or(Hit{}); };
        QCOMPARE(hitAt(0.65F, 0).id, 2U);
        QVERIFY(near(hitAt(0, 0).distance, 9.5, 1e-4));
        // Within the turned cube's bounds, but past its edge.
        QCOMPARE(hitAt(0.45F, 0.45F).id, 1U);
        QCOMPARE(hitAt(3, 0).id, 0U);
    }

    void spritesAndLabelsBlendWhileTheirPicturesChange()
    {
        const TexturePtr sheet = Texture::create(2, 1, std::vector<std::uint8_t>(8, 255));
        Scene from;
        Scene to;
        from.addSprite(sheet, {.id = 1, .size = {-1, 1}, .region = {1, 0, 1, 1}});
        to.addSprite(sheet, {.id = 1, .position = {2, 0, 0}, .region = {0, 0, 1, 1}});
        from.addText("a", {}, TextPlace{.id = 1});
        to.addText("score");
        to.addText("b", {}, TextPlace{.id = 1, .position = {0, 4, 0}});
        SceneBlender blender;
        const Scene& mixed = blender.blend(from, to, 0.5F);
        const Batch& batch = mixed.batches().front();
        QCOMPARE(batch.instances[0].position.x, 1.0F);
        QCOMPARE(batch.instances[0].scale.x, 1.0F);
        QCOMPARE(batch.regions[0].x, 2.0F);
        QCOMPARE(batch.regions[0].width, -1.0F);
        QCOMPARE(mixed.texts()[0].place.value_or(TextPlace{}).position.y, 2.0F);
    }
};

TEST_CLASS("scene", SceneTest)
#include "tst_scene.moc"
