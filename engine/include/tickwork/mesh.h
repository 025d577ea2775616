#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace tickwork {

/// An sRGB colour with straight alpha, each part from 0 to 1.
struct Color {
    float r = 1; ///< Red.
    float g = 1; ///< Green.
    float b = 1; ///< Blue.
    float a = 1; ///< Alpha: 1 is solid.

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex, float alpha = 1)
    {
        return {static_cast<float>((hex >> 16) & 255) / 255, static_cast<float>((hex >> 8) & 255) / 255,
                static_cast<float>(hex & 255) / 255, alpha};
    }

    /// Equal if every field is.
    bool operator==(const Color&) const = default;
};

/// A corner of a mesh's triangles.
struct Vertex {
    glm::vec3 position{0};     ///< In the mesh's own space.
    glm::vec3 normal{0, 1, 0}; ///< Points out of the surface, for lighting.
    glm::vec2 uv{0};           ///< (0, 0) is a texture's top left corner.
    Color color{};             ///< Multiplied with the instance's colour and the texture.
};

class Mesh;
/// How meshes are held and shared.
using MeshPtr = std::shared_ptr<const Mesh>;

/// Triangles, counter-clockwise from outside. Immutable, so any thread may make or read one.
/// Make it once and keep it: each new mesh is uploaded anew.
class Mesh {
public:
    /// Throws std::invalid_argument if `indices` is not whole triangles of `vertices`.
    static MeshPtr create(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices);

    /// One unit across and centred on the origin. The plane lies in XZ and faces up.
    static const MeshPtr& cube();
    /// As `cube`.
    static const MeshPtr& sphere();
    /// As `cube`.
    static const MeshPtr& plane();

    /// As they were given to `create`.
    std::span<const Vertex> vertices() const { return m_vertices; }
    /// Three for each triangle.
    std::span<const std::uint32_t> indices() const { return m_indices; }
    /// The farthest vertex's distance from the origin.
    float radius() const { return m_radius; }
    /// Whether any vertex has an alpha below 1.
    bool isTranslucent() const { return m_translucent; }
    /// Equal for equal contents.
    std::uint64_t hash() const { return m_hash; }

private:
    Mesh() = default;

    std::vector<Vertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
    float m_radius = 0;
    bool m_translucent = false;
    std::uint64_t m_hash = 0;
};

class Texture;
/// How textures are held and shared.
using TexturePtr = std::shared_ptr<const Texture>;

/// `Nearest` keeps the pixels square and sharp, for pixel art.
enum class Filter : std::uint8_t { Smooth, Nearest };
/// What lies beyond a texture's edge.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// How a texture is read between and beyond its pixels.
struct Sampling {
    Filter filter = Filter::Smooth; ///< Between its pixels.
    Wrap wrapX = Wrap::Repeat;      ///< Beyond its left and right edges.
    Wrap wrapY = Wrap::Repeat;      ///< Beyond its top and bottom edges.

    /// Equal if every field is.
    bool operator==(const Sampling&) const = default;
};

/// An sRGB picture. Immutable, like a mesh.
class Texture {
public:
    static constexpr int maxSide = 16384; ///< In pixels.

    /// `rgba` has four bytes a pixel, top row first. Throws std::invalid_argument if the sizes do not fit.
    static TexturePtr create(int width, int height, std::vector<std::uint8_t> rgba, Sampling sampling = {});

    /// In pixels.
    int width() const { return m_width; }
    /// In pixels.
    int height() const { return m_height; }
    /// As it was given to `create`.
    std::span<const std::uint8_t> rgba() const { return m_rgba; }
    /// As it was given to `create`.
    Sampling sampling() const { return m_sampling; }
    /// Whether any pixel is neither solid nor wholly clear.
    bool hasSoftAlpha() const { return m_softAlpha; }
    /// Whether any pixel is not solid.
    bool isTranslucent() const { return m_translucent; }
    /// Equal for equal contents.
    std::uint64_t hash() const { return m_hash; }

private:
    Texture() = default;

    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint8_t> m_rgba;
    Sampling m_sampling;
    bool m_softAlpha = false;
    bool m_translucent = false;
    std::uint64_t m_hash = 0;
};

} // namespace tickwork
