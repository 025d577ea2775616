#include "barewindow.h"
#include "cases.h"
#include "gpucache.h"
#include "probegame.h"
#include "viewpoint.h"

#include <tickwork/directview.h>

#include <QCoreApplication>
#include <QTimer>

#include <glm/gtc/type_ptr.hpp>

#include <cstring>

namespace bench {

namespace {

/// Counts the numbered messages that come in their turn.
struct MessageCounter : IGameLogic {
    void receive(const Message& message) override
    {
        std::int64_t number = 0;
        std::memcpy(&number, message.bytes.data(), sizeof number);
        inOrder += number == inOrder ? 1 : 0;
    }
    void update(const Tick& /*tick*/) override {}
    void render(Scene& scene) const override { scene.watch("in order", static_cast<double>(inOrder)); }

    std::int64_t inOrder = 0;
};

/// messages COUNT: sends them as fast as it can, a thousand in each pass of the event loop, to a game that is recorded.
QJsonObject messages(const QStringList& arguments)
{
    const std::int64_t count = arguments.at(0).toLongLong();
    GameEngine engine(describeGame<MessageCounter>({.id = "counter"}));
    engine.setSettings({.ups = Rate(60)});
    engine.start();
    runFor(300ms);
    const WallTime start = Timer::now();
    for (std::int64_t number = 0; number < count; ++number) {
        engine.send("move", QByteArray(reinterpret_cast<const char*>(&number), sizeof number));
        if (number % 1000 == 0)
            QCoreApplication::processEvents();
    }
    QEventLoop loop;
    QObject::connect(&engine, &GameEngine::settled, &loop, &QEventLoop::quit);
    loop.exec();
    return {{"per_second", static_cast<double>(count) / toSeconds(Timer::now() - start)},
            {"lost", static_cast<double>(count) - engine.watched("in order").value_or(0)}};
}

void addSprites(Scene& scene, const TexturePtr& sheet)
{
    Random random(1);
    scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic};
    for (std::uint32_t id = 1; id <= 10'000; ++id)
        scene.addSprite(sheet, {.id = id,
                                .position = {random.between(-6, 6), random.between(-5, 5), 0},
                                .size = glm::vec2(0.33F),
                                .region = {static_cast<float>(id % 8 * 16), 0, 16, 16}});
}

/// Our own shader and one instanced call, with no loop or blending around it.
void drawBareSprites(const Scene& scene, Nanos time)
{
    BareWindow bare;
    const Batch& batch = scene.batches().front();
    const auto program = buildProgram("mesh", "#define TEXTURED\n#define SPRITES\n");
    const GpuTexture texture(*batch.material.texture);
    const GpuMesh mesh(*batch.mesh);
    const GlBuffer instances;
    const GlBuffer regions;
    const Viewpoint point = viewpointOf(scene.camera, {}, 1.25F);
    const glm::mat4 viewProjection = point.projection * point.view;
    program->bind();
    program->setUniformValue("texel", 1.0F / 128, 1.0F / 16);
    gl().glUniformMatrix4fv(program->uniformLocation("viewProjection"), 1, GL_FALSE, glm::value_ptr(viewProjection));
    gl().glEnable(GL_DEPTH_TEST);
    gl().glDepthFunc(GL_LEQUAL);
    const auto upload = [](const GlBuffer& buffer, auto values) {
        gl().glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
        gl().glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), GL_STREAM_DRAW);
    };
    for (const WallTime end = Timer::now() + time; Timer::now() < end;) {
        QCoreApplication::processEvents();
        gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        upload(instances, std::span(batch.instances));
        pointAtInstances(0);
        upload(regions, std::span(batch.regions));
        pointAtRegions(0);
        gl().glDrawElementsInstanced(GL_TRIANGLES, mesh.indexCount, GL_UNSIGNED_INT, nullptr,
                                     static_cast<GLsizei>(batch.instances.size()));
        bare.context.swapBuffers(&bare.window);
    }
}

/// sprites direct|bare: 10,000 of 16 by 16 pixels, with holes. The swaps are timed from outside.
QJsonObject sprites(const QStringList& arguments)
{
    Random random(2);
    std::vector<std::uint8_t> pixels(std::size_t{128} * 16 * 4);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = static_cast<std::uint8_t>(i % 4 == 3 ? (random.below(4) == 0 ? 0 : 255) : random.below(256));
    const TexturePtr sheet = Texture::create(128, 16, pixels, {Filter::Nearest});
    if (arguments.at(0) == "bare") {
        Scene scene;
        addSprites(scene, sheet);
        drawBareSprites(scene, 5s);
        return {};
    }
    GameEngine engine(testing::scripted({.render = [&](Scene& scene) { addSprites(scene, sheet); }}));
    engine.setSettings({.fpsCap = std::nullopt, .vsync = false});
    DirectView view(&engine);
    view.show();
    engine.start();
    runFor(5s);
    return {};
}

const bool addedMessages = addCase("messages", Needs::Core, messages) && addCase("sprites", Needs::Display, sprites);

} // namespace

} // namespace bench
