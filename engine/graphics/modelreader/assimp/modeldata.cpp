#include "geometry.h"
#include "modelfiles.h"
#include "modelprecheck.h"
#include "unusedfeatures.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace tickwork {

namespace {

aiScene& readScene(Assimp::Importer& importer, const QString& path)
{
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path.toStdString(), aiProcess_Triangulate | aiProcess_GenSmoothNormals);
    if (!scene || !scene->mRootNode)
        ModelData::refuse(ModelData::tr("it is damaged, cut short or of a kind that is not supported (Assimp says: %1)")
                              .arg(QString::fromUtf8(importer.GetErrorString()).simplified()));
    return const_cast<aiScene&>(*scene);
}

void measure(ModelData& model, const std::vector<PlacedMesh>& meshes)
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
        ModelData::refuse(ModelData::tr("it holds no shapes"));
}

/// The distance between neighbouring floats, as far from the origin as the model lies.
float coarsestStep(const ModelData& model)
{
    const glm::vec3 farthest = glm::max(glm::abs(model.lowest), glm::abs(model.highest));
    const float distance = std::max({farthest.x, farthest.y, farthest.z});
    return distance - std::nextafter(distance, 0.0F);
}

} // namespace

void ModelData::checkTriangles(double count)
{
    if (count > mostTriangles)
        refuse(tr("it is past the limit of %1 triangles, where a point or a line counts as four").arg(mostTriangles));
}

ModelData ModelData::read(const QString& path, const Progress& progress)
{
    const QFileInfo file(path);
    if (file.size() > largestFile)
        refuse(tr("it is past the limit of %1 MB for a model").arg(largestFile >> 20));
    const ModelPrecheck precheck = precheckModel(path);
    checkTriangles(precheck.triangles);

    Assimp::Importer importer;
    auto* files = new ModelFiles(progress.opensFile);
    importer.SetIOHandler(files);
    aiScene& scene = readScene(importer, path);
    progress.hasParsed();

    ModelData model;
    const auto warn = [&](const QString& text) { model.warnings.push_back(text.toStdString()); };
    if (precheck.isCutShort)
        warn(tr("%1 is cut short or damaged, so some of it may be missing or out of place.").arg(file.fileName()));
    if (!files->missingMaterials().isEmpty())
        warn(tr("The materials in %1 are missing, so the model is plain.")
                 .arg(QFileInfo(files->missingMaterials()).fileName()));

    MaterialReader materials(scene, file.dir(), model);
    if (!materials.isGltf() && !importer.ApplyPostProcessing(aiProcess_TransformUVCoords))
        refuse(QString::fromUtf8(importer.GetErrorString()));
    if (materials.isGltf() && !poseSkins(scene))
        warn(tr("Some joints of %1 have no names of their own, so its skin is shown as it was bound, without their "
                "pose.")
                 .arg(file.fileName()));
    const std::vector<PlacedMesh> meshes = placeMeshes(scene, materials.isGltf());
    measure(model, meshes);
    const double size = glm::distance(glm::dvec3(model.highest), glm::dvec3(model.lowest));
    if (const float step = coarsestStep(model); step * 2000 > size && (size > 0 || step > 1e-3F))
        warn(tr("%1 lies so far from its origin that precision was lost: its points are rounded to steps of %2. Export "
                "it centred on the origin.")
                 .arg(file.fileName(), QString::number(step)));

    std::map<unsigned, std::vector<PlacedMesh>> byMaterial;
    for (const PlacedMesh& placed : meshes)
        byMaterial[placed.mesh->mMaterialIndex].push_back(placed);
    for (const auto& [index, sharing] : byMaterial) {
        const MeshMaterial meshMaterial =
            index < scene.mNumMaterials ? materials.read(*scene.mMaterials[index]) : MeshMaterial{};
        Part& part = model.parts.emplace_back(Part{meshMaterial.look});
        for (const PlacedMesh& placed : sharing)
            addGeometry(part, placed, meshMaterial, static_cast<float>(size / 150));
    }
    if (const QStringList unused = unusedFeatures(scene, precheck, materials.isGltf()); !unused.isEmpty())
        warn(tr("%1 uses features that Tickwork does not draw: %2.").arg(file.fileName(), unused.join(tr(", "))));
    return model;
}

} // namespace tickwork
