#pragma once

#include <tickwork/renderer.h>

namespace tickwork {

/// Turns a scene's polylines into strips of triangles, since OpenGL's own lines are only one pixel wide. It works on
/// the screen, where it can leave out the points that lie within a pixel of the last. Allocates nothing once warm.
class Ribbons {
public:
    struct Strip {
        std::size_t first; ///< In `vertices`.
        std::size_t count;
        Color color;
    };

    void build(const RenderFrame& frame);

    /// In normalised device coordinates.
    std::span<const glm::vec3> vertices() const { return m_vertices; }
    std::span<const Strip> strips() const { return m_strips; }

private:
    void addPoint(glm::vec4 clipped, bool isLast);
    void finishPiece(const PolylineStyle& style);

    glm::vec2 m_halfSize{1};
    float m_pixelRatio = 1;
    /// The unbroken part of a line that is being collected. X and Y are pixels from the centre.
    std::vector<glm::vec3> m_piece;
    std::vector<glm::vec3> m_vertices;
    std::vector<Strip> m_strips;
};

} // namespace tickwork
