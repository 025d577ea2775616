#pragma once

#include <tickwork/mesh.h>

#include <glm/gtc/quaternion.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickwork {

/// One placed copy of a mesh.
struct Instance {
    /// Pairs it with itself in the scene before, within its batch. With 0 it is paired by its place in the batch, and
    /// only while the batch keeps its length: give ids to objects that come, go or change order.
    std::uint32_t id = 0;
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
    Color color{};
    /// Add one at each jump, and the jump is not blended.
    std::uint32_t teleports = 0;
};

static_assert(
    sizeof(glm::vec3) == 12 && alignof(glm::quat) == 4 && offsetof(glm::quat, x) == 0,
    "Tickwork needs glm's default layouts: no GLM_FORCE_DEFAULT_ALIGNED_GENTYPES or GLM_FORCE_QUAT_DATA_WXYZ");

struct Material {
    TexturePtr texture{};
    bool lit = true;
    bool twoSided = false;

    bool operator==(const Material&) const = default;
};

/// The instances that share a mesh and a material, drawn in one call.
struct Batch {
    MeshPtr mesh{};
    Material material{};
    std::vector<Instance> instances{};
};

/// Unlit and one pixel wide. `id` and `teleports` work as an instance's do.
struct Line {
    std::uint32_t id = 0;
    glm::vec3 from{0};
    glm::vec3 to{0};
    Color color{};
    std::uint32_t teleports = 0;
};

/// `id` and `teleports` work as an instance's do.
struct PointLight {
    std::uint32_t id = 0;
    glm::vec3 position{0};
    Color color{};
    float intensity = 1;
    float range = 10; ///< Where it has faded to nothing.
    std::uint32_t teleports = 0;
};

struct Lighting {
    Color ambient{0.45F, 0.45F, 0.45F};
    Color sun{0.92F, 0.92F, 0.92F};
    glm::vec3 sunDirection{-0.35F, -0.8F, -0.5F}; ///< The way its light travels.
};

enum class Projection { Perspective, Orthographic };

/// Y is up. The field of view and the extent span the view's shorter side, so the middle square always shows.
struct Camera {
    glm::vec3 position{0, 4, 10};
    glm::vec3 target{0};
    glm::vec3 up{0, 1, 0};
    Projection projection = Projection::Perspective;
    float fieldOfView = 45; ///< Degrees, in perspective.
    float extent = 10;      ///< World units, when orthographic.
    float nearPlane = 0.1F;
    float farPlane = 1000;
    /// Whether dragging and the wheel also move the viewer's camera, which the game never sees.
    bool viewerCanOrbit = true;
    std::uint32_t teleports = 0;
};

enum class Anchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

struct TextStyle {
    Anchor anchor = Anchor::TopLeft; ///< Texts that share one are stacked.
    float size = 16;                 ///< Logical pixels.
    Color color{};

    bool operator==(const TextStyle&) const = default;
};

struct Text {
    std::string text{}; ///< Plain UTF-8.
    TextStyle style{};
};

struct WatchedValue {
    std::string name{};
    double value = 0;
};

/// What one tick looks like, as plain data. A game fills it on the loop thread; a renderer reads a blend of two on the
/// GUI thread. It arrives empty but keeps its storage, so filling it allocates nothing once warm.
class Scene {
public:
    static constexpr std::size_t maxInstances = 4'000'000;
    static constexpr std::size_t maxPointLights = 8;

    /// It has no move, which would leave the counts behind without their storage.
    Scene() = default;
    Scene(const Scene&) = default;
    Scene& operator=(const Scene&) = default;

    Color clearColor{0, 0, 0};
    Camera camera;
    Lighting lighting;
    std::vector<PointLight> pointLights; ///< The first `maxPointLights` shine.
    std::vector<Line> lines;

    void add(const MeshPtr& mesh, const Instance& instance, const Material& material = {});
    /// The instances of this mesh and material, to add many at once. Valid until the next `add`, `batch` or `clear`.
    /// Throws std::invalid_argument for a null mesh.
    std::vector<Instance>& batch(const MeshPtr& mesh, const Material& material = {});
    void addText(std::string_view text, const TextStyle& style = {});
    /// Shows a number in the workbench, and to a host through `GameEngine::watched`.
    void watch(std::string_view name, double value);
    void clear();

    std::span<const Batch> batches() const { return {m_batches.data(), m_batchCount}; }
    std::span<const Text> texts() const { return {m_texts.data(), m_textCount}; }
    std::span<const WatchedValue> watched() const { return {m_watched.data(), m_watchedCount}; }
    std::size_t instanceCount() const;

private:
    friend class SceneBlender;
    const Batch* findBatch(const MeshPtr& mesh, const Material& material) const;
    std::size_t slotOf(const MeshPtr& mesh, const Material& material) const;

    std::vector<Batch> m_batches;
    /// A hash table of each batch's place plus one, since a scene may have thousands of meshes.
    std::vector<std::uint32_t> m_batchSlots = std::vector<std::uint32_t>(16);
    std::vector<Text> m_texts;
    std::vector<WatchedValue> m_watched;
    std::size_t m_batchCount = 0;
    std::size_t m_textCount = 0;
    std::size_t m_watchedCount = 0;
};

} // namespace tickwork
