#include "unusedfeatures.h"

#include "modeldata.h"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

namespace tickwork {

namespace {

void listForMaterial(const aiMaterial& material, const ModelPrecheck& precheck, QStringList& unused)
{
    const auto addIfAny = [&](std::initializer_list<aiTextureType> types, const QString& words) {
        if (std::any_of(types.begin(), types.end(),
                        [&](aiTextureType type) { return material.GetTextureCount(type) > 0; }))
            unused << words;
    };
    addIfAny({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT, aiTextureType_DISPLACEMENT},
             ModelData::tr("normal or bump maps"));
    addIfAny({aiTextureType_LIGHTMAP, aiTextureType_AMBIENT_OCCLUSION}, ModelData::tr("occlusion maps"));
    addIfAny({aiTextureType_METALNESS, aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_UNKNOWN},
             ModelData::tr("metalness or roughness maps"));
    addIfAny({aiTextureType_SPECULAR, aiTextureType_SHININESS, aiTextureType_REFLECTION},
             ModelData::tr("specular maps"));
    addIfAny({aiTextureType_OPACITY}, ModelData::tr("opacity maps"));
    addIfAny({aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}, ModelData::tr("emissive light"));
    if (material.GetTextureCount(aiTextureType_DIFFUSE) > 1)
        unused << ModelData::tr("layered textures");
    if (aiColor3D glow; material.Get(AI_MATKEY_COLOR_EMISSIVE, glow) == AI_SUCCESS && !glow.IsBlack())
        unused << ModelData::tr("emissive light");
    // glTF's default is a metal, which a file that does not mention it has not asked for.
    if (float metal = 0;
        precheck.namesMetalness && material.Get(AI_MATKEY_METALLIC_FACTOR, metal) == AI_SUCCESS && metal > 0)
        unused << ModelData::tr("metallic surfaces");
}

bool hasVertexAlpha(const aiMesh& mesh)
{
    const std::span<const aiColor4D> colors(mesh.mColors[0], mesh.mColors[0] ? mesh.mNumVertices : 0);
    return std::any_of(colors.begin(), colors.end(),
                       [](const aiColor4D& color) { return color.a > 0 && color.a < 0.99F; });
}

} // namespace

QStringList unusedFeatures(const aiScene& scene, const ModelPrecheck& precheck, bool isGltf)
{
    QStringList unused;
    std::vector<bool> isUsed(scene.mNumMaterials);
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mNumAnimMeshes > 0)
            unused << ModelData::tr("morph targets");
        if (!isGltf && hasVertexAlpha(*mesh))
            unused << ModelData::tr("vertex alpha");
        // Assimp adds a default material to every glTF file, last of all.
        const bool isDefault = isGltf && mesh->mMaterialIndex + 1 == scene.mNumMaterials;
        if (mesh->mMaterialIndex < isUsed.size() && !isDefault)
            isUsed[mesh->mMaterialIndex] = true;
    }
    for (unsigned i = 0; i < scene.mNumMaterials; ++i) {
        if (isUsed[i])
            listForMaterial(*scene.mMaterials[i], precheck, unused);
    }
    if (scene.HasAnimations())
        unused << ModelData::tr("animations");
    if (scene.HasCameras())
        unused << ModelData::tr("cameras");
    if (scene.HasLights())
        unused << ModelData::tr("lights");
    for (const QString& extension : precheck.extensions) {
        if (!QStringList{"KHR_texture_transform", "KHR_materials_unlit", "KHR_draco_mesh_compression",
                         "KHR_lights_punctual", "KHR_mesh_quantization"}
                 .contains(extension))
            unused << extension.left(60);
    }
    unused.removeDuplicates();
    return unused.mid(0, 40);
}

} // namespace tickwork
