// A renderer with its own shader. It sees the blended scene, so its glow moves smoothly though the game runs at 10 UPS.
#include <tickwork/gameview.h>

#include <glm/gtc/type_ptr.hpp>

#include <QApplication>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

using namespace tickwork;

class Orbiter : public IGameLogic {
public:
    void update(const Tick& tick) override { m_angle += tick.dt; }

    void render(Scene& scene) const override
    {
        scene.add(Mesh::cube(), {.scale = glm::vec3(2), .color = Color::rgb(0x5a6898)});
        scene.pointLights.push_back({.position = {3 * std::cos(m_angle), 0.5F, 3 * std::sin(m_angle)},
                                     .color = Color::rgb(0xffb703),
                                     .intensity = 6});
    }

private:
    float m_angle = 0;
};

class GlowRenderer : public Renderer {
public:
    void init() override
    {
        m_program = std::make_unique<QOpenGLShaderProgram>();
        m_program->addShaderFromSourceCode(QOpenGLShader::Vertex, R"(#version 330 core
            uniform mat4 view, projection;
            uniform vec3 centre;
            out vec2 corner;
            void main() {
                corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
                gl_Position = projection * (view * vec4(centre, 1.0) + vec4(corner, 0.0, 0.0));
            })");
        m_program->addShaderFromSourceCode(QOpenGLShader::Fragment, R"(#version 330 core
            in vec2 corner;
            out vec4 color;
            void main() { color = vec4(vec3(1.6, 1.1, 0.4) * pow(max(1.0 - length(corner), 0.0), 2.0), 0.0); })");
        if (!m_program->link())
            throw std::runtime_error(m_program->log().toStdString());
        m_array.create();
    }

    void render(const RenderFrame& frame) override
    {
        // Leave this line out to replace the built-in picture, and clear the framebuffer yourself.
        Renderer::render(frame);

        QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
        m_program->bind();
        m_array.bind();
        gl.glUniformMatrix4fv(m_program->uniformLocation("view"), 1, GL_FALSE, glm::value_ptr(frame.view));
        gl.glUniformMatrix4fv(m_program->uniformLocation("projection"), 1, GL_FALSE, glm::value_ptr(frame.projection));
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE);
        for (const PointLight& light : frame.scene.pointLights) {
            gl.glUniform3fv(m_program->uniformLocation("centre"), 1, glm::value_ptr(light.position));
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
    }

    void cleanup() override
    {
        m_program.reset();
        m_array.destroy();
    }

private:
    std::unique_ptr<QOpenGLShaderProgram> m_program;
    QOpenGLVertexArrayObject m_array;
};

int main(int argc, char** argv)
{
    GameView::prepareApplication();
    const QApplication application(argc, argv);
    GameEngine engine(describeGame<Orbiter>({.id = "orbiter"}));
    engine.setSettings({.ups = Rate(10)});
    QObject::connect(&engine, &GameEngine::warning, [](const QString& message) { qFatal("%s", qPrintable(message)); });

    GameView view(&engine);
    view.setRenderer(std::make_unique<GlowRenderer>());
    view.show();
    engine.start();
    return QApplication::exec();
}
