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
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex, float alpha = 1)
    {
        return {static_cast<float>((hex >> 16) & 255) / 255, static_cast<float>((hex >> 8) & 255) / 255,
                static_cast<float>(hex & 255) / 255, alpha};
    }

    bool operator==(const Color&) const = default;
};

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{0}; ///< (0, 0) is a texture's top left corner.
    Color color{};
};

class Mesh;
using MeshPtr = std::shared_ptr<const Mesh>;

/// Triangles, counter-clockwise from outside. Immutable, so any thread may make or read one.
/// Make it once and keep it: each new mesh is uploaded anew.
class Mesh {
public:
    /// Throws std::invalid_argument if `indices` is not whole triangles of `vertices`.
    static MeshPtr create(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices);

    /// One unit across and centred on the origin. The plane lies in XZ and faces up.
    static const MeshPtr& cube();
    static const MeshPtr& sphere();
    static const MeshPtr& plane();

    std::span<const Vertex> vertices() const { return m_vertices; }
    std::span<const std::uint32_t> indices() const { return m_indices; }
    /// The farthest vertex's distance from the origin.
    float radius() const { return m_radius; }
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
using TexturePtr = std::shared_ptr<const Texture>;

/// `Nearest` keeps the pixels square and sharp, for pixel art.
enum class Filter : std::uint8_t { Smooth, Nearest };
/// What lies beyond a texture's edge.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

struct Sampling {
    Filter filter = Filter::Smooth;
    Wrap wrapX = Wrap::Repeat;
    Wrap wrapY = Wrap::Repeat;

    bool operator==(const Sampling&) const = default;
};

/// An sRGB picture. Immutable, like a mesh.
class Texture {
public:
    static constexpr int maxSide = 16384;

    /// `rgba` has four bytes a pixel, top row first. Throws std::invalid_argument if the sizes do not fit.
    static TexturePtr create(int width, int height, std::vector<std::uint8_t> rgba, Sampling sampling = {});

    int width() const { return m_width; }
    int height() const { return m_height; }
    std::span<const std::uint8_t> rgba() const { return m_rgba; }
    Sampling sampling() const { return m_sampling; }
    /// Whether any pixel is neither solid nor wholly clear.
    bool hasSoftAlpha() const { return m_softAlpha; }
    bool isTranslucent() const { return m_translucent; }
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
