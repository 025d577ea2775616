#pragma once

#include "modeldata.h"

#include <glm/mat3x2.hpp>

#include <QDir>
#include <QImage>

#include <map>

struct aiMaterial;
struct aiScene;

namespace tickwork {

/// A material, with what it asks of the vertices that use it.
struct MeshMaterial {
    ModelData::Look look{};
    unsigned uvSet = 0;
    glm::mat3x2 uvTransform{1};
    bool usesVertexAlpha = false;
    /// glTF alone stores its colours as linear light.
    bool hasLinearColors = false;

    Color toSrgb(Color color) const;
};

/// Reads a model's materials, and adds their embedded or neighbouring textures to the model.
class MaterialReader {
    Q_DECLARE_TR_FUNCTIONS(MaterialReader)

public:
    MaterialReader(const aiScene& scene, const QDir& folder, ModelData& model);

    MeshMaterial read(const aiMaterial& material);
    bool isGltf() const { return m_isGltf; }

private:
    void readTexture(const aiMaterial& material, bool opaque, MeshMaterial& meshMaterial);
    /// Its place among the model's pictures, or -1 if it cannot be read.
    int picture(const QString& name, bool opaque, Sampling sampling);
    QImage readImage(const QString& name, QString& problem) const;
    QString locate(const QString& name) const;

    const aiScene& m_scene;
    QDir m_folder;
    ModelData& m_model;
    bool m_isGltf = false;
    std::map<std::tuple<QString, bool, Filter, Wrap, Wrap>, int> m_pictures;
};

} // namespace tickwork
