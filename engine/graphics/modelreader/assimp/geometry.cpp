#include "geometry.h"

#include <assimp/scene.h>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace tickwork {

namespace {

glm::vec3 toGlm(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

glm::mat4 toGlm(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(matrix[0]));
}

/// Calls `visit` with each node and its transform in the world.
template <typename Visit>
void forEachNode(const aiScene& scene, Visit visit)
{
    std::vector<std::pair<const aiNode*, glm::mat4>> pending{{scene.mRootNode, glm::mat4(1)}};
    while (!pending.empty()) {
        const aiNode& node = *pending.back().first;
        const glm::mat4 transform = pending.back().second * toGlm(node.mTransformation);
        pending.pop_back();
        visit(node, transform);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            pending.emplace_back(child, transform);
    }
}

std::size_t trianglesOf(const aiMesh& mesh)
{
    std::size_t count = mesh.mNumFaces == 0 ? ModelData::trianglesInSpike * mesh.mNumVertices : 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
        count += face.mNumIndices == 3 ? 1 : ModelData::trianglesInSpike;
    return count;
}

/// Many STL files give every normal as zero.
void fillNormals(std::vector<Vertex>& vertices, std::span<const std::uint32_t> triangle)
{
    const auto corner = [&](std::size_t i) { return glm::dvec3(vertices.at(triangle[i]).position); };
    const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    for (const std::uint32_t index : triangle) {
        if (vertices[index].normal == glm::vec3(0))
            vertices[index].normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0, 1, 0);
    }
}

void addSpike(ModelData::Part& part, std::uint32_t base, std::uint32_t tip, float thickness)
{
    for (int axis = 0; axis < 3; ++axis) {
        Vertex corner = part.vertices.at(base);
        corner.position[axis] += thickness;
        part.vertices.push_back(corner);
    }
    const auto a = static_cast<std::uint32_t>(part.vertices.size() - 3);
    part.indices.insert(part.indices.end(), {a, a + 1, a + 2, tip, a + 1, a, tip, a + 2, a + 1, tip, a, a + 2});
    part.look.twoSided = true;
}

void addVertices(std::vector<Vertex>& vertices, const PlacedMesh& placed, const MeshMaterial& meshMaterial)
{
    const aiMesh& mesh = *placed.mesh;
    const glm::dmat3 normalTransform = glm::inverseTranspose(glm::dmat3(placed.transform));
    const aiVector3D* uvs =
        mesh.HasTextureCoords(meshMaterial.uvSet) ? mesh.mTextureCoords[meshMaterial.uvSet] : nullptr;
    if (vertices.empty())
        vertices.reserve(mesh.mNumVertices);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        Vertex& vertex = vertices.emplace_back(Vertex{placed.position(i)});
        const glm::dvec3 normal =
            mesh.HasNormals() ? normalTransform * glm::dvec3(toGlm(mesh.mNormals[i])) : glm::dvec3(0);
        vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : glm::dvec3(0);
        // Assimp counts V from the bottom.
        if (uvs)
            vertex.uv = meshMaterial.uvTransform * glm::vec3(uvs[i].x, 1 - uvs[i].y, 1);
        if (const aiColor4D* colors = mesh.mColors[0])
            vertex.color = meshMaterial.toSrgb(
                {colors[i].r, colors[i].g, colors[i].b, meshMaterial.usesVertexAlpha ? colors[i].a : 1});
    }
}

} // namespace

glm::vec3 PlacedMesh::position(unsigned vertex) const
{
    return transform * glm::vec4(toGlm(mesh->mVertices[vertex]), 1);
}

std::vector<PlacedMesh> placeMeshes(const aiScene& scene, bool skinsAreInPlace)
{
    std::vector<PlacedMesh> placed;
    std::size_t triangles = 0;
    forEachNode(scene, [&](const aiNode& node, const glm::mat4& transform) {
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh* mesh = scene.mMeshes[index];
            placed.push_back({mesh, skinsAreInPlace && mesh->HasBones() ? glm::mat4(1) : transform});
            triangles += trianglesOf(*mesh);
        }
        ModelData::checkTriangles(static_cast<double>(triangles));
    });
    return placed;
}

void addGeometry(ModelData::Part& part, const PlacedMesh& placed, const MeshMaterial& meshMaterial, float thickness)
{
    const aiMesh& mesh = *placed.mesh;
    const auto first = static_cast<std::uint32_t>(part.vertices.size());
    const std::size_t firstIndex = part.indices.size();
    addVertices(part.vertices, placed, meshMaterial);
    const unsigned second = glm::determinant(glm::dmat3(placed.transform)) < 0 ? 2 : 1;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const std::span<const unsigned> corners(face.mIndices, face.mNumIndices);
        if (corners.size() == 3)
            part.indices.insert(part.indices.end(),
                                {first + corners[0], first + corners[second], first + corners[3 - second]});
        else if (!corners.empty())
            addSpike(part, first + corners.front(), first + corners.back(), thickness);
    }
    for (std::uint32_t i = 0; mesh.mNumFaces == 0 && i < mesh.mNumVertices; ++i)
        addSpike(part, first + i, first + i, thickness);
    for (std::size_t i = firstIndex; i < part.indices.size(); i += 3)
        fillNormals(part.vertices, std::span(part.indices).subspan(i, 3));
}

bool poseSkins(aiScene& scene)
{
    // Assimp joins a bone to its node only by name.
    std::multimap<std::string, glm::mat4> joints;
    forEachNode(scene,
                [&](const aiNode& node, const glm::mat4& transform) { joints.emplace(node.mName.C_Str(), transform); });
    bool areAllPosed = true;
    for (aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const std::span<aiBone*> bones(mesh->mBones, mesh->mNumBones);
        const bool isKnown = std::all_of(bones.begin(), bones.end(),
                                         [&](const aiBone* bone) { return joints.count(bone->mName.C_Str()) == 1; });
        areAllPosed = areAllPosed && isKnown;
        if (bones.empty() || !isKnown)
            continue;
        std::vector<glm::mat4> skin(mesh->mNumVertices, glm::mat4(0));
        for (const aiBone* bone : bones) {
            const glm::mat4 joint = joints.find(bone->mName.C_Str())->second * toGlm(bone->mOffsetMatrix);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                skin.at(weight.mVertexId) += joint * weight.mWeight;
        }
        for (unsigned i = 0; i < mesh->mNumVertices; ++i) {
            // The last element is the sum of the weights, which need not be one.
            const glm::mat4 transform = skin[i][3][3] > 0 ? skin[i] / skin[i][3][3] : glm::mat4(1);
            const glm::vec3 position = transform * glm::vec4(toGlm(mesh->mVertices[i]), 1);
            mesh->mVertices[i] = {position.x, position.y, position.z};
            if (mesh->HasNormals()) {
                const glm::vec3 normal = glm::inverseTranspose(glm::mat3(transform)) * toGlm(mesh->mNormals[i]);
                mesh->mNormals[i] = {normal.x, normal.y, normal.z};
            }
        }
    }
    return areAllPosed;
}

} // namespace tickwork
