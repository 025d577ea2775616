#pragma once

#include <tickwork/model.h>

#include <QCoreApplication>
#include <QDir>
#include <QImage>

#include <map>

struct aiMaterial;
struct aiScene;

namespace tickwork {

/// Reads a model's materials, with their embedded or neighbouring textures.
class MaterialReader {
    Q_DECLARE_TR_FUNCTIONS(MaterialReader)

public:
    MaterialReader(const aiScene& scene, const QDir& folder, std::vector<std::string>& warnings);

    /// A part without its mesh.
    Model::Part read(const aiMaterial& material);
    /// glTF alone stores its colours as linear light.
    Color toSrgb(Color color) const;

private:
    TexturePtr texture(const QString& name, bool opaque);
    QImage readImage(const QString& name, QString& problem) const;
    QString locate(const QString& name) const;

    const aiScene& m_scene;
    QDir m_folder;
    std::vector<std::string>& m_warnings;
    bool m_isGltf = false;
    std::map<std::pair<QString, bool>, TexturePtr> m_textures;
};

} // namespace tickwork
