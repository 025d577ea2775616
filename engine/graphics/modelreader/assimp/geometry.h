#pragma once

#include "materialreader.h"

struct aiMesh;

namespace tickwork {

/// A mesh, at one of the places where the file puts it.
struct PlacedMesh {
    const aiMesh* mesh;
    glm::mat4 transform;

    glm::vec3 position(unsigned vertex) const;
};

/// Every use of a mesh in the scene. Refuses a scene with too many triangles.
std::vector<PlacedMesh> placeMeshes(const aiScene& scene, bool skinsAreInPlace);

/// Points and lines have no area, so they become thin spikes, `thickness` across.
void addGeometry(ModelData::Part& part, const PlacedMesh& placed, const MeshMaterial& meshMaterial, float thickness);

/// Moves the vertices of glTF's skinned meshes to where their joints hold them, with no animation playing. Returns
/// false if some joints could not be told apart; their meshes then stay in the pose that they were bound in.
bool poseSkins(aiScene& scene);

} // namespace tickwork
