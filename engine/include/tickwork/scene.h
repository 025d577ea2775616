#pragma once

#include <tickwork/mesh.h>
#include <tickwork/ray.h>

#include <glm/gtc/quaternion.hpp>

#include <any>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickwork {

/// One placed copy of a mesh.
struct Instance {
    /// Tells which object of the tick before this is, so that its motion can be blended. An id that leaves one batch
    /// and arrives in another is the same object, with a new mesh or material. Several batches may use one id, as the
    /// parts of a model do. With 0, objects are paired in their order, and only while their number in the batch stays
    /// the same: give ids to objects that come, go or change order.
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
    /// Above 0, the material is a cut-out: solid where its alpha reaches this, and clear elsewhere, with no blending.
    float alphaCutoff = 0;

    bool operator==(const Material&) const = default;
};

/// A part of a texture, in its pixels from the top left corner.
struct Region {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

/// A flat, unlit picture that faces +Z. `id` and `teleports` work as an instance's do. Its sheet may change in any
/// tick, and the motion still blends.
struct Sprite {
    std::uint32_t id = 0;
    glm::vec3 position{0}; ///< Of its centre. Give layers different Z.
    glm::vec2 size{1};     ///< A negative side mirrors it, without shrinking on the way.
    float angle = 0;       ///< Radians, counter-clockwise.
    Region region{};       ///< The whole sheet if empty. It may change in any tick, and the motion still blends.
    Color color{};
    std::uint32_t teleports = 0;
};

/// The instances that share a mesh and a material, drawn in one call.
struct Batch {
    MeshPtr mesh{};
    Material material{};
    std::vector<Instance> instances{};
    /// For sprites, one for each instance, with a negative side where it is mirrored. Otherwise empty.
    std::vector<Region> regions{};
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
struct PolylineStyle {
    std::uint32_t id = 0;
    float width = 1; ///< Logical pixels.
    Color color{};
    std::uint32_t teleports = 0;
};

/// An unlit line through many points. A trail, which gains points at one end and loses them at the other, grows and
/// shrinks along its own path. Where the whole shape changes, each point is blended with the one at its index.
/// It is not named Polyline, since windows.h has a function of that name.
struct LineStrip {
    std::vector<glm::vec3> points{};
    PolylineStyle style{};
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
    /// Whether dragging and the wheel also move the viewer's camera, which the game never sees. A flat scene is panned
    /// and not turned: one that is seen straight along an axis, and is orthographic or has sprites but no meshes.
    bool viewerCanOrbit = true;
    std::uint32_t teleports = 0;

    /// What lies under a point, given as `Input::pointer` is, if the viewer has not turned the camera.
    Ray rayAt(glm::vec2 pointer) const;
};

enum class Anchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

struct TextStyle {
    Anchor anchor = Anchor::TopLeft; ///< Texts that share one are stacked.
    float size = 16;                 ///< Logical pixels.
    Color color{};

    glm::vec2 offset{0}; ///< Logical pixels, Y up.

    bool operator==(const TextStyle&) const = default;
};

/// Pins a text to a point of the scene. `id` and `teleports` work as an instance's do.
struct TextPlace {
    std::uint32_t id = 0;
    glm::vec3 position{0};
    std::uint32_t teleports = 0;
};

struct Text {
    std::string text{}; ///< Plain UTF-8.
    TextStyle style{};
    std::optional<TextPlace> place{};
};

struct WatchedValue {
    std::string name{};
    double value = 0;
    std::string unit{};
};

/// The nearest surface along a ray.
struct Hit {
    std::uint32_t id = 0; ///< Of the instance or sprite.
    glm::vec3 position{0};
    float distance = 0;
};

/// What one tick looks like, as plain data. A game fills it on the loop thread; a renderer reads a blend of two on its
/// view's thread. It arrives empty but keeps its storage, so filling it allocates nothing once warm.
class Scene {
public:
    static constexpr std::size_t maxInstances = 4'000'000;
    static constexpr std::size_t maxPointLights = 8;
    /// For a scene that uses `batch`.
    static constexpr std::size_t maxBatches = 65'536;

    /// It has no move, which would leave the counts behind without their storage.
    Scene() = default;
    Scene(const Scene&) = default;
    Scene& operator=(const Scene&) = default;

    Color clearColor{0, 0, 0};
    Camera camera;
    Lighting lighting;
    std::vector<PointLight> pointLights; ///< The first `maxPointLights` shine.
    std::vector<Line> lines;
    /// For mouse look: while the game runs and its view has the focus, the pointer is hidden and held. `Input::pointer`
    /// then stays at the centre, and `Input::pointerDelta` has no bounds. Escape lets it go until the next click.
    bool capturesPointer = false;

    void add(const MeshPtr& mesh, const Instance& instance, const Material& material = {});
    /// The instances of this mesh and material, to add many at once. Valid until `clear`.
    /// Throws std::invalid_argument for a null mesh.
    std::vector<Instance>& batch(const MeshPtr& mesh, const Material& material = {});
    /// The sprites of one sheet are one batch. Throws std::invalid_argument for a null sheet.
    void addSprite(const TexturePtr& sheet, const Sprite& sprite);
    /// A point that is not a number breaks the line.
    void addPolyline(std::span<const glm::vec3> points, const PolylineStyle& style = {});

    /// With a place, the anchor says which point of the text lies there, and not where it lies in the view.
    void addText(std::string_view text, const TextStyle& style = {}, const std::optional<TextPlace>& place = {});
    /// Shows a number in the workbench, and to a host through `GameEngine::watched`. The unit, such as "m/s", is for
    /// plots and CSV headings. Above 400 UPS `render` may be skipped for some ticks, so a live plot may get only
    /// samples: use `Tick::watch` there.
    void watch(std::string_view name, double value, std::string_view unit = {});
    /// Hands a host one value of your own type, through `GameEngine::published`. It is not hashed or recorded, and must
    /// share nothing that the game goes on changing.
    void publish(std::any value) { m_published = std::make_shared<const std::any>(std::move(value)); }
    void clear();

    std::span<const Batch> batches() const { return {m_batches.data(), m_batchCount}; }
    std::span<const LineStrip> polylines() const { return {m_polylines.data(), m_polylineCount}; }
    std::span<const Text> texts() const { return {m_texts.data(), m_textCount}; }
    std::span<const WatchedValue> watched() const { return {m_watched.data(), m_watchedCount}; }
    std::size_t instanceCount() const;
    const std::shared_ptr<const std::any>& published() const { return m_published; }
    /// It tests the triangles of each instance that the ray comes near. Clear parts of a texture count as solid.
    std::optional<Hit> pick(const Ray& ray) const;

private:
    friend class SceneBlender;
    Batch& batchOf(const MeshPtr& mesh, const Material& material);
    const Batch* findBatch(const MeshPtr& mesh, const Material& material) const;
    std::size_t slotOf(const MeshPtr& mesh, const Material& material) const;

    std::vector<Batch> m_batches;
    /// A hash table of each batch's place plus one, since a scene may have thousands of meshes.
    std::vector<std::uint32_t> m_batchSlots = std::vector<std::uint32_t>(16);
    std::vector<LineStrip> m_polylines;
    std::vector<Text> m_texts;
    std::vector<WatchedValue> m_watched;
    std::size_t m_batchCount = 0;
    std::size_t m_polylineCount = 0;
    std::size_t m_textCount = 0;
    std::size_t m_watchedCount = 0;
    /// A caller may hold a reference into `m_batches`, which must then not move.
    bool m_hasLentBatch = false;
    std::shared_ptr<const std::any> m_published;
};

} // namespace tickwork
