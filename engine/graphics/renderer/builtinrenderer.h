#pragma once

#include "drawlist.h"
#include "gpucache.h"
#include "lineartarget.h"
#include "ribbons.h"

#include <array>
#include <optional>

namespace tickwork {

/// The GL objects of the built-in renderer. They last as long as one context.
class Renderer::BuiltIn {
public:
    void render(const RenderFrame& frame);

private:
    /// Each combination is a program of its own, so that a pixel pays only for what it uses.
    enum Feature : unsigned {
        Lit = 1,
        Textured = 2,
        PointLights = 4,
        LinearOutput = 8,
        TwoSided = 16,
        Lines = 32,
        Sprites = 64,
        CutOut = 128
    };

    void useProgram(unsigned features, const RenderFrame& frame);
    void draw(std::span<const DrawList::Call> calls, const RenderFrame& frame);
    void drawLines(const RenderFrame& frame);
    void drawPolylines(const RenderFrame& frame);

    std::array<std::unique_ptr<QOpenGLShaderProgram>, 256> m_programs;
    std::optional<unsigned> m_featuresInUse;
    unsigned m_frameFeatures = 0;
    GpuCache<Mesh, GpuMesh> m_meshes;
    GpuCache<Texture, GpuTexture> m_textures;
    DrawList m_drawList;
    GlBuffer m_instanceBuffer;
    GlBuffer m_regionBuffer;
    GlBuffer m_lineBuffer;
    GlVertexArray m_lineArray;
    Ribbons m_ribbons;
    GlVertexArray m_ribbonArray;
    LinearTarget m_linearTarget;
};

} // namespace tickwork
