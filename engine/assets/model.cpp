#include "glance.h"
#include "materialreader.h"
#include "modelfiles.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <stdexcept>

namespace tickwork {

namespace {

constexpr qint64 largestModelBytes = qint64{512} << 20;
constexpr std::size_t mostTriangles = 10'000'000;

[[noreturn]] void refuse(const QString& cause)
{
    throw std::runtime_error(cause.toStdString());
}

void checkFaceCount(double faces)
{
    if (faces > mostTriangles)
        refuse(MaterialReader::tr("it is past the limit of %1 triangles, where a point or a line counts as four")
                   .arg(mostTriangles));
}

glm::vec3 toGlm(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

struct PlacedMesh {
    const aiMesh* mesh;
    glm::mat4 transform;

    glm::vec3 position(unsigned vertex) const { return transform * glm::vec4(toGlm(mesh->mVertices[vertex]), 1); }
};

std::size_t trianglesOf(const aiMesh& mesh)
{
    std::size_t count = mesh.mNumFaces == 0 ? Glance::trianglesInSpike * mesh.mNumVertices : 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
        count += face.mNumIndices == 3 ? 1 : Glance::trianglesInSpike;
    return count;
}

std::vector<PlacedMesh> placeMeshes(const aiScene& scene)
{
    std::vector<PlacedMesh> placed;
    std::size_t faces = 0;
    std::vector<std::pair<const aiNode*, glm::mat4>> pending{{scene.mRootNode, glm::mat4(1)}};
    while (!pending.empty()) {
        const aiNode& node = *pending.back().first;
        const glm::mat4 transform = pending.back().second * glm::transpose(glm::make_mat4(node.mTransformation[0]));
        pending.pop_back();
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            placed.push_back({scene.mMeshes[index], transform});
            faces += trianglesOf(*scene.mMeshes[index]);
        }
        checkFaceCount(static_cast<double>(faces));
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            pending.emplace_back(child, transform);
    }
    return placed;
}

/// The triangles of one material.
struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Many STL files give every normal as zero.
    void fillNormals(std::span<const std::uint32_t> triangle)
    {
        const auto corner = [&](std::size_t i) { return glm::dvec3(vertices[triangle[i]].position); };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (const std::uint32_t index : triangle) {
            if (vertices[index].normal == glm::vec3(0))
                vertices[index].normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0, 1, 0);
        }
    }

    /// Points and lines have no area, so they become thin spikes, `thickness` across.
    void add(const PlacedMesh& placed, const MaterialReader& materials, float thickness)
    {
        const aiMesh& mesh = *placed.mesh;
        const auto first = static_cast<std::uint32_t>(vertices.size());
        const glm::dmat3 linear(placed.transform);
        const glm::dmat3 normalTransform = glm::inverseTranspose(linear);
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            Vertex& vertex = vertices.emplace_back(Vertex{placed.position(i)});
            const glm::dvec3 normal =
                mesh.HasNormals() ? normalTransform * glm::dvec3(toGlm(mesh.mNormals[i])) : glm::dvec3(0);
            vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0);
            if (mesh.HasTextureCoords(0))
                vertex.uv = toGlm(mesh.mTextureCoords[0][i]);
            if (const aiColor4D* colors = mesh.mColors[0])
                vertex.color = materials.toSrgb({colors[i].r, colors[i].g, colors[i].b});
        }
        const std::size_t firstIndex = indices.size();
        const unsigned second = glm::determinant(linear) < 0 ? 2 : 1;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span<const unsigned> corners(face.mIndices, face.mNumIndices);
            if (corners.size() == 3)
                indices.insert(indices.end(),
                               {first + corners[0], first + corners[second], first + corners[3 - second]});
            else
                addSpike(first + corners.front(), first + corners.back(), thickness);
        }
        for (std::uint32_t i = 0; mesh.mNumFaces == 0 && i < mesh.mNumVertices; ++i)
            addSpike(first + i, first + i, thickness);
        for (std::size_t i = firstIndex; i < indices.size(); i += 3)
            fillNormals(std::span(indices).subspan(i, 3));
    }

    void addSpike(std::uint32_t base, std::uint32_t tip, float thickness)
    {
        for (int axis = 0; axis < 3; ++axis) {
            Vertex corner = vertices[base];
            corner.position[axis] += thickness;
            vertices.push_back(corner);
        }
        const auto a = static_cast<std::uint32_t>(vertices.size() - 3);
        indices.insert(indices.end(), {a, a + 1, a + 2, tip, a + 1, a, tip, a + 2, a + 1, tip, a, a + 2});
    }
};

/// Assimp's own steps trust these, and crash otherwise.
void checkFaces(const aiMesh& mesh)
{
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const std::span<const unsigned> corners(face.mIndices, face.mNumIndices);
        if (corners.empty())
            refuse(MaterialReader::tr("a face has no corners"));
        if (*std::max_element(corners.begin(), corners.end()) >= mesh.mNumVertices)
            refuse(MaterialReader::tr("a face uses a vertex that does not exist"));
    }
}

const aiScene* readScene(Assimp::Importer& importer, const QString& path)
{
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path.toStdString(), 0);
    if (scene) {
        for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
            checkFaces(*mesh);
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_FlipUVs |
                                             aiProcess_TransformUVCoords);
    }
    if (!scene || !scene->mRootNode)
        refuse(MaterialReader::tr("it is damaged, cut short or of a kind that is not supported (Assimp says: %1)")
                   .arg(QString::fromUtf8(importer.GetErrorString()).simplified()));
    return scene;
}

void measure(Model& model, const std::vector<PlacedMesh>& meshes)
{
    model.lowest = glm::vec3(INFINITY);
    model.highest = -model.lowest;
    for (const PlacedMesh& placed : meshes) {
        for (unsigned i = 0; i < placed.mesh->mNumVertices; ++i) {
            const glm::vec3 position = placed.position(i);
            if (std::isfinite(position.x + position.y + position.z)) {
                model.lowest = glm::min(model.lowest, position);
                model.highest = glm::max(model.highest, position);
            }
        }
    }
    if (model.lowest.x > model.highest.x)
        refuse(MaterialReader::tr("it holds no shapes"));
}

} // namespace

Model loadModel(const std::filesystem::path& path)
{
    const QFileInfo file(path);
    if (file.size() > largestModelBytes)
        refuse(MaterialReader::tr("it is past the limit of %1 MB for a model").arg(largestModelBytes >> 20));
    const Glance glance = glanceAt(file.filePath());
    checkFaceCount(glance.faces);
    if (glance.ending == Glance::Ending::Cut)
        refuse(MaterialReader::tr("it is cut short, or is not the PLY file that its header describes"));

    Assimp::Importer importer;
    auto* files = new ModelFiles;
    importer.SetIOHandler(files);
    const aiScene* scene = readScene(importer, file.filePath());

    Model model;
    if (glance.ending == Glance::Ending::CutButReadable)
        model.warnings.push_back(
            MaterialReader::tr("%1 is cut short or damaged, so some of it may be missing or out of place.")
                .arg(file.fileName())
                .toStdString());
    if (!files->missingMaterials().isEmpty())
        model.warnings.push_back(MaterialReader::tr("The materials in %1 are missing, so the model is plain.")
                                     .arg(QFileInfo(files->missingMaterials()).fileName())
                                     .toStdString());
    const std::vector<PlacedMesh> meshes = placeMeshes(*scene);
    measure(model, meshes);
    MaterialReader materials(*scene, file.dir(), model.warnings);
    const auto thickness = static_cast<float>(glm::length(glm::dvec3(model.highest) - glm::dvec3(model.lowest)) / 150);
    std::map<unsigned, Geometry> byMaterial;
    for (const PlacedMesh& placed : meshes)
        byMaterial[placed.mesh->mMaterialIndex].add(placed, materials, thickness);
    for (auto& [index, geometry] : byMaterial) {
        Model::Part part = index < scene->mNumMaterials ? materials.read(*scene->mMaterials[index]) : Model::Part{};
        part.mesh = Mesh::create(std::move(geometry.vertices), std::move(geometry.indices));
        model.parts.push_back(std::move(part));
    }
    return model;
}

void Model::addTo(Scene& scene, const Instance& placement) const
{
    const Color& tint = placement.color;
    for (const Part& part : parts) {
        Instance instance = placement;
        instance.color = {part.color.r * tint.r, part.color.g * tint.g, part.color.b * tint.b, part.color.a * tint.a};
        scene.add(part.mesh, instance, part.material);
    }
}

Parameter modelParameter(std::string name)
{
    return {.name = std::move(name),
            .help = QT_TRANSLATE_NOOP("games", "A glTF, GLB, OBJ, FBX, Collada, STL or PLY file."),
            .kind = Parameter::Kind::File,
            .extensions = {"gltf", "glb", "obj", "fbx", "dae", "stl", "ply"},
            .load = [](const std::filesystem::path& path) {
                const Model model = loadModel(path);
                return LoadResult{model, model.warnings};
            }};
}

} // namespace tickwork
