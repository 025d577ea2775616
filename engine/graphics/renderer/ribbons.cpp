#include "ribbons.h"

namespace tickwork {

void Ribbons::addPoint(glm::vec4 clipped, bool isLast)
{
    const glm::vec3 point = glm::vec3(clipped) / clipped.w * glm::vec3(m_halfSize, 1);
    const glm::vec2 step = m_piece.empty() ? glm::vec2(1) : glm::vec2(point - m_piece.back());
    if (glm::dot(step, step) >= (isLast ? 1e-4F : 1))
        m_piece.push_back(point);
}

void Ribbons::finishPiece(const PolylineStyle& style)
{
    const std::size_t first = m_vertices.size();
    const float halfWidth = std::max(style.width * m_pixelRatio, 1.0F) / 2;
    const auto addPair = [&](glm::vec3 point, glm::vec2 side) {
        for (const float sign : {1.0F, -1.0F})
            m_vertices.emplace_back((glm::vec2(point) + side * (sign * halfWidth)) / m_halfSize, point.z);
    };
    glm::vec2 before{0};
    for (std::size_t i = 0; i + 1 < m_piece.size(); ++i) {
        const glm::vec2 along = glm::normalize(glm::vec2(m_piece[i + 1] - m_piece[i]));
        const glm::vec2 side(-along.y, along.x);
        // A gentle bend gets a pointed corner. That of a sharp one would reach too far, so it is cut off.
        const float cosine = glm::dot(before, side);
        if (i > 0 && cosine > -0.1F) {
            addPair(m_piece[i], (before + side) / (1 + cosine));
        } else {
            if (i > 0)
                addPair(m_piece[i], before);
            addPair(m_piece[i], side);
        }
        before = side;
    }
    if (m_piece.size() > 1) {
        addPair(m_piece.back(), before);
        m_strips.push_back({first, m_vertices.size() - first, style.color});
    }
    m_piece.clear();
}

void Ribbons::build(const RenderFrame& frame)
{
    m_vertices.clear();
    m_strips.clear();
    m_halfSize = glm::vec2(frame.width, frame.height) / 2.0F;
    m_pixelRatio = frame.pixelRatio;
    const glm::mat4 viewProjection = frame.projection * frame.view;
    for (const LineStrip& line : frame.scene.polylines()) {
        glm::vec4 last{0};
        // How far the last point was beyond the near plane; not a number after a break.
        float lastDepth = NAN;
        for (const glm::vec3& point : line.points) {
            const glm::vec4 clipped = viewProjection * glm::vec4(point, 1);
            const float depth = std::isfinite(clipped.x + clipped.y) ? clipped.z + clipped.w : NAN;
            if (depth * lastDepth < 0)
                addPoint(glm::mix(last, clipped, lastDepth / (lastDepth - depth)), true);
            if (depth >= 0)
                addPoint(clipped, &point == &line.points.back());
            else
                finishPiece(line.style);
            last = clipped;
            lastDepth = depth;
        }
        finishPiece(line.style);
    }
}

} // namespace tickwork
