#include "builtinrenderer.h"

#include <glm/gtc/type_ptr.hpp>

namespace tickwork {

namespace {

glm::vec3 toLinear(const Color& color)
{
    const auto channel = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

template <typename T>
void stream(const GlBuffer& buffer, std::span<const T> values)
{
    gl().glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    gl().glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), GL_STREAM_DRAW);
}

void setEnabled(GLenum capability, bool enabled)
{
    enabled ? gl().glEnable(capability) : gl().glDisable(capability);
}

void setLights(const QOpenGLShaderProgram& program, const Scene& scene)
{
    const auto set = [&](const char* name, glm::vec3 value) {
        gl().glUniform3fv(program.uniformLocation(name), 1, glm::value_ptr(value));
    };
    const glm::vec3 direction = scene.lighting.sunDirection;
    set("ambient", toLinear(scene.lighting.ambient));
    set("sun", toLinear(scene.lighting.sun));
    set("towardsSun", glm::length(direction) > 0 ? -glm::normalize(direction) : glm::vec3(0));

    std::array<glm::vec4, Scene::maxPointLights> places{};
    std::array<glm::vec3, Scene::maxPointLights> colors{};
    const std::size_t count = std::min(scene.pointLights.size(), Scene::maxPointLights);
    for (std::size_t i = 0; i < count; ++i) {
        const PointLight& light = scene.pointLights[i];
        places[i] = {light.position, std::max(light.range, 1e-6F)};
        colors[i] = toLinear(light.color) * light.intensity;
    }
    gl().glUniform1i(program.uniformLocation("lightCount"), static_cast<GLint>(count));
    gl().glUniform4fv(program.uniformLocation("lightPlaces"), Scene::maxPointLights, glm::value_ptr(places[0]));
    gl().glUniform3fv(program.uniformLocation("lightColors"), Scene::maxPointLights, glm::value_ptr(colors[0]));
}

} // namespace

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::render(const RenderFrame& frame)
{
    if (!m_builtIn)
        m_builtIn = std::make_unique<BuiltIn>();
    m_builtIn->render(frame);
}

void Renderer::cleanup()
{
    m_builtIn.reset();
}

void Renderer::BuiltIn::useProgram(unsigned features, const RenderFrame& frame)
{
    if (std::exchange(m_featuresInUse, features) == features)
        return;
    std::unique_ptr<QOpenGLShaderProgram>& program = m_programs[features];
    if (!program) {
        QByteArray defines;
        for (const auto& [feature, name] : {std::pair(Lit, "LIT"),
                                            {Textured, "TEXTURED"},
                                            {PointLights, "POINT_LIGHTS"},
                                            {LinearOutput, "LINEAR_OUTPUT"},
                                            {TwoSided, "TWO_SIDED"},
                                            {Sprites, "SPRITES"},
                                            {CutOut, "CUT_OUT"}}) {
            if (features & feature)
                defines += QByteArray("#define ") + name + '\n';
        }
        program = buildProgram(features & Lines ? "line" : "mesh", defines);
    }
    program->bind();
    const glm::mat4 viewProjection = frame.projection * frame.view;
    gl().glUniformMatrix4fv(program->uniformLocation("viewProjection"), 1, GL_FALSE, glm::value_ptr(viewProjection));
    if (features & Lit)
        setLights(*program, frame.scene);
}

void Renderer::BuiltIn::draw(std::span<const DrawList::Call> calls, const RenderFrame& frame)
{
    const unsigned litFeatures = frame.scene.pointLights.empty() ? Lit : Lit | PointLights;
    for (const DrawList::Call& call : calls) {
        const Material& material = call.batch->material;
        useProgram(m_frameFeatures | (material.lit ? litFeatures : 0U) | (material.texture ? Textured : 0U) |
                       (material.twoSided ? TwoSided : 0U) | (call.firstRegion ? Sprites : 0U) |
                       (material.alphaCutoff > 0 ? CutOut : 0U),
                   frame);
        setEnabled(GL_CULL_FACE, !material.twoSided);
        gl().glFrontFace(call.isMirrored ? GL_CW : GL_CCW);
        // A mesh that is translucent only here and there, such as a model with leaves, must still hide its own far
        // side.
        gl().glDepthMask(m_drawList.instances()[call.first].color.a >= 1 || material.alphaCutoff > 0 ? GL_TRUE
                                                                                                     : GL_FALSE);
        if (material.texture)
            gl().glBindTexture(GL_TEXTURE_2D, m_textures.get(material.texture).texture.name());

        if (material.alphaCutoff > 0)
            gl().glUniform1f(m_programs[m_featuresInUse.value_or(0)]->uniformLocation("alphaCutoff"),
                             material.alphaCutoff);
        if (call.firstRegion) {
            gl().glUniform2f(m_programs[m_featuresInUse.value_or(0)]->uniformLocation("texel"),
                             1 / static_cast<float>(material.texture->width()),
                             1 / static_cast<float>(material.texture->height()));
        }
        const GpuMesh& mesh = m_meshes.get(call.batch->mesh);
        gl().glBindVertexArray(mesh.array.name());
        gl().glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer.name());
        pointAtInstances(call.first);
        if (call.firstRegion) {
            gl().glBindBuffer(GL_ARRAY_BUFFER, m_regionBuffer.name());
            pointAtRegions(*call.firstRegion);
        }
        gl().glDrawElementsInstanced(GL_TRIANGLES, mesh.indexCount, GL_UNSIGNED_INT, nullptr,
                                     static_cast<GLsizei>(call.count));
    }
}

void Renderer::BuiltIn::drawLines(const RenderFrame& frame)
{
    const std::span<const Line> lines = frame.scene.lines;
    if (lines.empty())
        return;
    useProgram(m_frameFeatures | Lines, frame);
    gl().glBindVertexArray(m_lineArray.name());
    stream(m_lineBuffer, lines);
    setAttribute(0, 3, sizeof(Line), offsetof(Line, from), 1);
    setAttribute(1, 3, sizeof(Line), offsetof(Line, to), 1);
    setAttribute(2, 4, sizeof(Line), offsetof(Line, color), 1);
    gl().glDrawArraysInstanced(GL_LINES, 0, 2, static_cast<GLsizei>(lines.size()));
}

void Renderer::BuiltIn::drawPolylines(const RenderFrame& frame)
{
    m_ribbons.build(frame);
    if (m_ribbons.strips().empty())
        return;
    // The program for lines will do, if both ends are the vertex itself and there is no camera.
    m_featuresInUse.reset();
    useProgram(m_frameFeatures | Lines, {frame.scene});
    gl().glBindVertexArray(m_ribbonArray.name());
    stream(m_lineBuffer, m_ribbons.vertices());
    setAttribute(0, 3, sizeof(glm::vec3), 0);
    setAttribute(1, 3, sizeof(glm::vec3), 0);
    gl().glDisable(GL_CULL_FACE);
    for (const auto& [first, count, color] : m_ribbons.strips()) {
        gl().glVertexAttrib4f(2, color.r, color.g, color.b, color.a);
        gl().glDepthMask(color.a >= 1 ? GL_TRUE : GL_FALSE);
        gl().glDrawArrays(GL_TRIANGLE_STRIP, static_cast<GLint>(first), static_cast<GLsizei>(count));
    }
}

void Renderer::BuiltIn::render(const RenderFrame& frame)
{
    const Scene& scene = frame.scene;
    resetGlState();
    m_drawList.build(frame);
    const bool blends =
        !m_drawList.translucent().empty() ||
        std::any_of(scene.lines.begin(), scene.lines.end(), [](auto& line) { return line.color.a < 1; }) ||
        std::any_of(scene.polylines().begin(), scene.polylines().end(),
                    [](auto& line) { return line.style.color.a < 1; });
    const bool linear = blends || frame.multisampling > 0;
    m_frameFeatures = linear ? LinearOutput : 0U;
    m_featuresInUse.reset();
    if (linear)
        m_linearTarget.begin({frame.width, frame.height}, frame.multisampling);

    const Color& clear = scene.clearColor;
    const glm::vec3 background = linear ? toLinear(clear) : glm::vec3(clear.r, clear.g, clear.b);
    gl().glClearColor(background.r, background.g, background.b, 1);
    gl().glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    gl().glEnable(GL_DEPTH_TEST);
    gl().glDepthFunc(GL_LEQUAL);

    stream(m_instanceBuffer, m_drawList.instances());
    if (!m_drawList.regions().empty())
        stream(m_regionBuffer, m_drawList.regions());
    draw(m_drawList.opaque(), frame);
    setEnabled(GL_BLEND, blends);
    gl().glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    drawLines(frame);
    drawPolylines(frame);
    draw(m_drawList.translucent(), frame);

    gl().glDisable(GL_BLEND);
    gl().glDisable(GL_CULL_FACE);
    gl().glFrontFace(GL_CCW);
    gl().glDepthMask(GL_TRUE);
    gl().glBindVertexArray(0);
    if (linear)
        m_linearTarget.end();
    m_meshes.endFrame();
    m_textures.endFrame();
}

} // namespace tickwork
