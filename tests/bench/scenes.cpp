#include "barewindow.h"
#include "cases.h"
#include "gpucache.h"
#include "probegame.h"
#include "sceneblender.h"
#include "viewpoint.h"

#include <tickwork/directview.h>
#include <tickwork/gameview.h>

#include <QCoreApplication>

#include <glm/gtc/type_ptr.hpp>

namespace bench {

namespace {

/// Cubes in a block that fills the default camera's view or, `spread` times as wide, lies mostly outside it.
std::vector<Instance> cubeField(int count, float spread)
{
    Random random(1);
    std::vector<Instance> cubes(static_cast<std::size_t>(count));
    std::uint32_t id = 0;
    for (Instance& cube : cubes) {
        cube = {++id,
                {random.between(-3, 3) * spread, random.between(-2, 2), random.between(-2, 2)},
                glm::angleAxis(random.between(0, 6), glm::vec3(0.6F, 0.8F, 0)),
                glm::vec3(2 / std::cbrt(static_cast<float>(count))),
                {random.between(0, 1), 0.6F, 0.9F}};
    }
    return cubes;
}

/// What a Qt developer would write by hand: our own shader and one instanced call, with no loop or blending around it.
class BareCubes {
public:
    explicit BareCubes(std::vector<Instance> cubes) : m_cubes(std::move(cubes))
    {
        m_program = buildProgram("mesh", "#define LIT\n");
        m_mesh.emplace(*Mesh::cube());
        m_instances.emplace();
        gl().glBindBuffer(GL_ARRAY_BUFFER, m_instances->name());
        pointAtInstances(0);
    }

    void draw()
    {
        const Viewpoint point = viewpointOf({}, {}, 1.25F);
        const glm::mat4 viewProjection = point.projection * point.view;
        gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gl().glEnable(GL_DEPTH_TEST);
        gl().glEnable(GL_CULL_FACE);
        m_program->bind();
        gl().glUniformMatrix4fv(m_program->uniformLocation("viewProjection"), 1, GL_FALSE,
                                glm::value_ptr(viewProjection));
        m_program->setUniformValue("ambient", 0.17F, 0.17F, 0.17F);
        m_program->setUniformValue("sun", 0.83F, 0.83F, 0.83F);
        m_program->setUniformValue("towardsSun", 0.35F, 0.8F, 0.5F);
        gl().glBindVertexArray(m_mesh->array.name());
        gl().glBindBuffer(GL_ARRAY_BUFFER, m_instances->name());
        gl().glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(m_cubes.size() * sizeof(Instance)), m_cubes.data(),
                          GL_STREAM_DRAW);
        gl().glDrawElementsInstanced(GL_TRIANGLES, m_mesh->indexCount, GL_UNSIGNED_INT, nullptr,
                                     static_cast<GLsizei>(m_cubes.size()));
    }

private:
    std::vector<Instance> m_cubes;
    std::unique_ptr<QOpenGLShaderProgram> m_program;
    std::optional<GpuMesh> m_mesh;
    std::optional<GlBuffer> m_instances;
};

constexpr Nanos cubesTime = 4s;

void runBareWidget(const std::vector<Instance>& field)
{
    struct Widget : QOpenGLWidget {
        ~Widget() override { makeCurrent(); }
        void initializeGL() override { cubes.emplace(field); }
        void paintGL() override { cubes->draw(); }
        std::vector<Instance> field;
        std::optional<BareCubes> cubes;
    } widget;
    widget.field = field;
    QObject::connect(&widget, &QOpenGLWidget::frameSwapped, &widget, qOverload<>(&QWidget::update));
    widget.resize(600, 480);
    widget.show();
    runFor(cubesTime);
}

void runBareWindow(const std::vector<Instance>& field)
{
    BareWindow bare;
    BareCubes cubes(field);
    for (const WallTime end = Timer::now() + cubesTime; Timer::now() < end;) {
        QCoreApplication::processEvents();
        bare.context.makeCurrent(&bare.window);
        cubes.draw();
        bare.context.swapBuffers(&bare.window);
    }
}

template <typename View>
void runView(const std::vector<Instance>& field)
{
    GameEngine engine(testing::scripted({.render = [&](Scene& scene) { scene.batch(Mesh::cube()) = field; }}));
    engine.setSettings({.fpsCap = std::nullopt, .vsync = false});
    View view(&engine);
    view.show();
    engine.start();
    runFor(cubesTime);
}

/// cubes direct|widget|bare-window|bare-widget COUNT SPREAD: the swaps are timed from outside.
QJsonObject cubes(const QStringList& arguments)
{
    const std::map<QString, void (*)(const std::vector<Instance>&)> runs{{"direct", runView<DirectView>},
                                                                         {"widget", runView<GameView>},
                                                                         {"bare-window", runBareWindow},
                                                                         {"bare-widget", runBareWidget}};
    runs.at(arguments.at(0))(cubeField(arguments.at(1).toInt(), arguments.at(2).toFloat()));
    return {};
}

/// blend tickwork|plain COUNT: filling one scene and blending two.
QJsonObject blend(const QStringList& arguments)
{
    const std::vector<Instance> field = cubeField(arguments.at(1).toInt(), 1);
    if (arguments.at(0) == "tickwork") {
        Scene from;
        Scene to;
        SceneBlender blender;
        from.batch(Mesh::cube()) = field;
        return {{"ms", medianMs(100, [&] {
                     to.clear();
                     std::vector<Instance>& instances = to.batch(Mesh::cube());
                     for (const Instance& cube : field)
                         instances.push_back(cube);
                     blender.blend(from, to, 0.3F);
                 })}};
    }
    std::vector<Instance> from = field;
    std::vector<Instance> to(field.size());
    std::vector<Instance> mixed(field.size());
    return {{"ms", medianMs(100, [&] {
                 for (std::size_t i = 0; i < field.size(); ++i)
                     to[i] = field[i];
                 for (std::size_t i = 0; i < field.size(); ++i) {
                     const Color& a = from[i].color;
                     const Color& b = to[i].color;
                     mixed[i].position = glm::mix(from[i].position, to[i].position, 0.3F);
                     mixed[i].rotation = glm::normalize(glm::lerp(from[i].rotation, to[i].rotation, 0.3F));
                     mixed[i].scale = glm::mix(from[i].scale, to[i].scale, 0.3F);
                     mixed[i].color = {glm::mix(a.r, b.r, 0.3F), glm::mix(a.g, b.g, 0.3F), glm::mix(a.b, b.b, 0.3F),
                                       glm::mix(a.a, b.a, 0.3F)};
                 }
             })}};
}

const bool addedScenes = addCase("cubes", Needs::Display, cubes) && addCase("blend", Needs::Core, blend);

} // namespace

} // namespace bench
