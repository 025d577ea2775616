#include "hasher.h"

#include <tickwork/mesh.h>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace tickwork {

namespace {

static_assert(sizeof(Vertex) == 12 * sizeof(float), "vertices are hashed and uploaded as they lie");

struct MeshParts {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    void addSquare(glm::vec3 centre, glm::vec3 normal, glm::vec3 up)
    {
        const glm::vec3 right = glm::cross(up, normal);
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const glm::vec2 uv : {glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0), glm::vec2(0, 0)})
            vertices.push_back({centre + right * (uv.x - 0.5F) + up * (0.5F - uv.y), normal, uv});
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    MeshPtr finish() { return Mesh::create(std::move(vertices), std::move(indices)); }
};

MeshPtr makeCube()
{
    MeshParts parts;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            glm::vec3 normal{0};
            normal[axis] = side;
            parts.addSquare(normal * 0.5F, normal, axis == 1 ? glm::vec3(0, 0, -side) : glm::vec3(0, 1, 0));
        }
    }
    return parts.finish();
}

MeshPtr makePlane()
{
    MeshParts parts;
    parts.addSquare(glm::vec3(0), {0, 1, 0}, {0, 0, -1});
    return parts.finish();
}

MeshPtr makeSphere()
{
    constexpr std::uint32_t rings = 16;
    constexpr std::uint32_t slices = 32;
    MeshParts parts;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t slice = 0; slice <= slices; ++slice) {
            const glm::vec2 uv{static_cast<float>(slice) / slices, static_cast<float>(ring) / rings};
            const glm::vec2 angle = uv * glm::vec2(2, 1) * std::numbers::pi_v<float>;
            const glm::vec3 normal{std::sin(angle.y) * std::sin(angle.x), std::cos(angle.y),
                                   std::sin(angle.y) * std::cos(angle.x)};
            const auto here = static_cast<std::uint32_t>(parts.vertices.size());
            const std::uint32_t below = here + slices + 1;
            parts.vertices.push_back({normal * 0.5F, normal, uv});
            if (ring < rings && slice < slices)
                parts.indices.insert(parts.indices.end(), {here, below, below + 1, here, below + 1, here + 1});
        }
    }
    return parts.finish();
}

} // namespace

MeshPtr Mesh::create(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices)
{
    if (indices.size() % 3 != 0)
        throw std::invalid_argument("a mesh needs three indices for each triangle");
    if (std::any_of(indices.begin(), indices.end(), [&](std::uint32_t index) { return index >= vertices.size(); }))
        throw std::invalid_argument("a mesh's index lies past its last vertex");

    Mesh mesh;
    for (const Vertex& vertex : vertices) {
        mesh.m_radius = std::max(mesh.m_radius, glm::length(vertex.position));
        mesh.m_translucent |= vertex.color.a < 1;
    }
    mesh.m_vertices = std::move(vertices);
    mesh.m_indices = std::move(indices);
    mesh.m_hash = hashValues(mesh.indices(), hashValues(mesh.vertices(), 0));
    return std::make_shared<const Mesh>(std::move(mesh));
}

const MeshPtr& Mesh::cube()
{
    static const MeshPtr mesh = makeCube();
    return mesh;
}

const MeshPtr& Mesh::sphere()
{
    static const MeshPtr mesh = makeSphere();
    return mesh;
}

const MeshPtr& Mesh::plane()
{
    static const MeshPtr mesh = makePlane();
    return mesh;
}

TexturePtr Texture::create(int width, int height, std::vector<std::uint8_t> rgba, Sampling sampling)
{
    if (width < 1 || height < 1 || width > maxSide || height > maxSide)
        throw std::invalid_argument("a texture's sides must be from 1 to 16384 pixels");
    if (rgba.size() != static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4)
        throw std::invalid_argument("a texture needs four bytes for each pixel");

    Texture texture;
    for (std::size_t alpha = 3; alpha < rgba.size() && !texture.m_softAlpha; alpha += 4) {
        texture.m_translucent = texture.m_translucent || rgba[alpha] < 255;
        texture.m_softAlpha = rgba[alpha] > 0 && rgba[alpha] < 255;
    }
    texture.m_sampling = sampling;
    texture.m_width = width;
    texture.m_height = height;
    texture.m_rgba = std::move(rgba);
    texture.m_hash = hashValues(texture.rgba(), static_cast<std::uint64_t>(width));
    // The default adds nothing, so that older replays keep their hashes.
    if (sampling != Sampling{})
        texture.m_hash = hashValues(std::span<const Sampling>(&sampling, 1), texture.m_hash);
    return std::make_shared<const Texture>(std::move(texture));
}

} // namespace tickwork
