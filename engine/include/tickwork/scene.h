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
    glm::vec3 position{0};          ///< Of the mesh's origin.
    glm::quat rotation{1, 0, 0, 0}; ///< About the mesh's origin, as from `glm::angleAxis`.
    glm::vec3 scale{1};             ///< Along the mesh's own axes. A negative one mirrors it.
    Color color{};                  ///< Tints the mesh.
    /// Add one at each jump, and the jump is not blended.
    std::uint32_t teleports = 0;
};

static_assert(
    sizeof(glm::vec3) == 12 && alignof(glm::quat) == 4 && offsetof(glm::quat, x) == 0,
    "Tickwork needs glm's default layouts: no GLM_FORCE_DEFAULT_ALIGNED_GENTYPES or GLM_FORCE_QUAT_DATA_WXYZ");

/// How a surface is drawn. Its colour belongs to the instance.
struct Material {
    TexturePtr texture{};  ///< Null for none.
    bool lit = true;       ///< False ignores all lights.
    bool twoSided = false; ///< Triangles are seen from behind too.
    /// Above 0, the material is a cut-out: solid where its alpha reaches this, and clear elsewhere, with no blending.
    float alphaCutoff = 0;

    /// Equal if every field is.
    bool operator==(const Material&) const = default;
};

/// A part of a texture, in its pixels from the top left corner.
struct Region {
    float x = 0;      ///< Its left edge.
    float y = 0;      ///< Its top edge.
    float width = 0;  ///< To the right.
    float height = 0; ///< Downwards.
};

/// A flat, unlit picture that faces +Z. Its sheet may change in any tick, and the motion still blends.
struct Sprite {
    std::uint32_t id = 0;        ///< As an instance's.
    glm::vec3 position{0};       ///< Of its centre. Give layers different Z.
    glm::vec2 size{1};           ///< A negative side mirrors it, without shrinking on the way.
    float angle = 0;             ///< Radians, counter-clockwise.
    Region region{};             ///< The whole sheet if empty. It may change in any tick, and the motion still blends.
    Color color{};               ///< Tints the picture.
    std::uint32_t teleports = 0; ///< As an instance's.
};

/// The instances that share a mesh and a material, drawn in one call.
struct Batch {
    MeshPtr mesh{};                    ///< Never null.
    Material material{};               ///< Shared by all its instances.
    std::vector<Instance> instances{}; ///< In the order in which they were added.
    /// For sprites, one for each instance, with a negative side where it is mirrored. Otherwise empty.
    std::vector<Region> regions{};
};

/// A straight line, unlit and one pixel wide.
struct Line {
    std::uint32_t id = 0;        ///< As an instance's.
    glm::vec3 from{0};           ///< One end.
    glm::vec3 to{0};             ///< The other end.
    Color color{};               ///< Of the whole line.
    std::uint32_t teleports = 0; ///< As an instance's.
};

/// How a polyline looks, and which one it is.
struct PolylineStyle {
    std::uint32_t id = 0;        ///< As an instance's.
    float width = 1;             ///< Logical pixels.
    Color color{};               ///< Of the whole line.
    std::uint32_t teleports = 0; ///< As an instance's.
};

/// An unlit line through many points. A trail, which gains points at one end and loses them at the other, grows and
/// shrinks along its own path. Where the whole shape changes, each point is blended with the one at its index.
/// It is not named Polyline, since windows.h has a function of that name.
struct LineStrip {
    std::vector<glm::vec3> points{}; ///< In order along the line.
    PolylineStyle style{};           ///< Its id, width and colour.
};

/// A lamp that shines to all sides.
struct PointLight {
    std::uint32_t id = 0;        ///< As an instance's.
    glm::vec3 position{0};       ///< In the scene.
    Color color{};               ///< Of its light.
    float intensity = 1;         ///< Multiplies the colour.
    float range = 10;            ///< Where it has faded to nothing.
    std::uint32_t teleports = 0; ///< As an instance's.
};

/// The light that is the same all over a scene.
struct Lighting {
    Color ambient{0.45F, 0.45F, 0.45F};           ///< Comes from all sides.
    Color sun{0.92F, 0.92F, 0.92F};               ///< Comes from one direction.
    glm::vec3 sunDirection{-0.35F, -0.8F, -0.5F}; ///< The way its light travels.
};

/// In an orthographic view, things do not shrink with distance.
enum class Projection { Perspective, Orthographic };

/// Y is up. The field of view and the extent span the view's shorter side, so the middle square always shows.
struct Camera {
    glm::vec3 position{0, 4, 10};                    ///< Where it stands.
    glm::vec3 target{0};                             ///< What it looks at, and the viewer orbits around.
    glm::vec3 up{0, 1, 0};                           ///< What is upwards on the screen.
    Projection projection = Projection::Perspective; ///< Orthographic suits a 2D game.
    float fieldOfView = 45;                          ///< Degrees, in perspective.
    float extent = 10;                               ///< World units, when orthographic.
    float nearPlane = 0.1F;                          ///< Nothing nearer is drawn.
    float farPlane = 1000;                           ///< Nothing further is drawn.
    /// Whether dragging and the wheel also move the viewer's camera, which the game never sees. A flat scene is panned
    /// and not turned: one that is seen straight along an axis, and is orthographic or has sprites but no meshes.
    bool viewerCanOrbit = true;
    std::uint32_t teleports = 0; ///< Add one at each cut, and the cut is not blended.

    /// What lies under a point, given as `Input::pointer` is, if the viewer has not turned the camera.
    Ray rayAt(glm::vec2 pointer) const;
};

/// A corner, the middle of a side, or the centre.
enum class Anchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

/// How a text looks, and where in the view it lies.
struct TextStyle {
    Anchor anchor = Anchor::TopLeft; ///< Texts that share one are stacked.
    float size = 16;                 ///< Logical pixels.
    Color color{};                   ///< Of the letters, which also get a shadow.

    glm::vec2 offset{0}; ///< Logical pixels, Y up.

    /// Equal if every field is.
    bool operator==(const TextStyle&) const = default;
};

/// Pins a text to a point of the scene.
struct TextPlace {
    std::uint32_t id = 0;        ///< As an instance's.
    glm::vec3 position{0};       ///< In the scene.
    std::uint32_t teleports = 0; ///< As an instance's.
};

/// What `Scene::addText` adds.
struct Text {
    std::string text{};               ///< Plain UTF-8.
    TextStyle style{};                ///< How it looks.
    std::optional<TextPlace> place{}; ///< Empty for a text that is fixed in the view.
};

/// What `Scene::watch` adds.
struct WatchedValue {
    std::string name{}; ///< For plots and CSV headings.
    double value = 0;   ///< In this tick.
    std::string unit{}; ///< May be empty.
};

/// The nearest surface along a ray.
struct Hit {
    std::uint32_t id = 0;  ///< Of the instance or sprite.
    glm::vec3 position{0}; ///< Where the ray meets the surface.
    float distance = 0;    ///< From the ray's origin.
};

/// What one tick looks like, as plain data. A game fills it on the loop thread; a renderer reads a blend of two on its
/// view's thread. It arrives empty but keeps its storage, so filling it allocates nothing once warm.
class Scene {
public:
    static constexpr std::size_t maxInstances = 4'000'000; ///< Past this many, the game is stopped.
    static constexpr std::size_t maxPointLights = 8;       ///< The most that shine at once.
    /// For a scene that uses `batch`.
    static constexpr std::size_t maxBatches = 65'536;

    /// It has no move, which would leave the counts behind without their storage.
    Scene() = default;
    /// Copies its objects, and shares its meshes and textures.
    Scene(const Scene&) = default;
    /// Likewise.
    Scene& operator=(const Scene&) = default;

    Color clearColor{0, 0, 0};           ///< The background.
    Camera camera;                       ///< From where it is seen.
    Lighting lighting;                   ///< The sun and the ambient light.
    std::vector<PointLight> pointLights; ///< The first `maxPointLights` shine.
    std::vector<Line> lines;             ///< Separate thin lines. For a trail or a curve, see `addPolyline`.
    /// For mouse look: while the game runs and its view has the focus, the pointer is hidden and held. `Input::pointer`
    /// then stays at the centre, and `Input::pointerDelta` has no bounds. Escape lets it go until the next click.
    bool capturesPointer = false;

    /// Places one copy of a mesh. Throws std::invalid_argument for a null mesh.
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
    /// Makes it as new, but keeps its storage.
    void clear();

    /// All its instances and sprites, for a renderer.
    std::span<const Batch> batches() const { return {m_batches.data(), m_batchCount}; }
    /// From `addPolyline`.
    std::span<const LineStrip> polylines() const { return {m_polylines.data(), m_polylineCount}; }
    /// From `addText`.
    std::span<const Text> texts() const { return {m_texts.data(), m_textCount}; }
    /// From `watch`, and from `Tick::watch`.
    std::span<const WatchedValue> watched() const { return {m_watched.data(), m_watchedCount}; }
    /// In all batches together.
    std::size_t instanceCount() const;
    /// From `publish`; null if there is nothing.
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
