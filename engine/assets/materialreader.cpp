#include "materialreader.h"

#include "picturereader.h"

#include <assimp/GltfMaterial.h>
#include <assimp/commonMetaData.h>
#include <assimp/scene.h>

#include <QBuffer>
#include <QImageReader>
#include <QUrl>

namespace tickwork {

MaterialReader::MaterialReader(const aiScene& scene, const QDir& folder, std::vector<std::string>& warnings)
    : m_scene(scene), m_folder(folder), m_warnings(warnings)
{
    aiString format;
    m_isGltf = scene.mMetaData && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format) &&
               QByteArray(format.C_Str()).contains("glTF");
}

Color MaterialReader::toSrgb(Color color) const
{
    const auto encode = [](float value) {
        return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
    };
    return m_isGltf ? Color{encode(color.r), encode(color.g), encode(color.b), color.a} : color;
}

Model::Part MaterialReader::read(const aiMaterial& material)
{
    aiColor4D color(0.8F, 0.8F, 0.8F, 1);
    if (material.Get(AI_MATKEY_BASE_COLOR, color) != AI_SUCCESS)
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    float opacity = 1;
    material.Get(AI_MATKEY_OPACITY, opacity);
    aiString alphaMode;
    const bool opaque =
        material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == AI_SUCCESS && alphaMode == aiString("OPAQUE");
    // Exporters disagree on whether 0 means clear or solid, and nobody models what cannot be seen.
    color.a = opaque || !(opacity > 0) ? 1 : opacity;

    // Faces in users' files are often wound either way.
    Model::Part part{.material = {.twoSided = true}, .color = toSrgb({color.r, color.g, color.b, color.a})};
    aiString name;
    if (material.GetTexture(aiTextureType_BASE_COLOR, 0, &name) == AI_SUCCESS ||
        material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
        part.material.texture = texture(QString::fromUtf8(name.C_Str()), opaque);
        // Outside glTF, a texture takes the colour's place, and that colour is often left black.
        if (!m_isGltf)
            part.color = part.material.texture ? Color{1, 1, 1, color.a} : Color{0.8F, 0.8F, 0.8F, color.a};
    }
    return part;
}

TexturePtr MaterialReader::texture(const QString& name, bool opaque)
{
    const auto [entry, isNew] = m_textures.try_emplace({name, opaque});
    if (!isNew)
        return entry->second;
    QString problem;
    QImage image = readImage(name, problem);
    if (image.isNull()) {
        m_warnings.push_back(tr("The texture %1 %2, so its material is plain.").arg(name, problem).toStdString());
        return nullptr;
    }
    entry->second = PictureReader::toTexture(std::move(image), opaque, {});
    return entry->second;
}

QImage MaterialReader::readImage(const QString& name, QString& problem) const
{
    QBuffer bytes;
    QImageReader reader;
    if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.toUtf8().constData())) {
        const auto* data = reinterpret_cast<const uchar*>(embedded->pcData);
        // With a height it is plain pixels; without, a picture file as long as its width says.
        if (embedded->mHeight > 0)
            return QImage(data, static_cast<int>(embedded->mWidth), static_cast<int>(embedded->mHeight),
                          QImage::Format_ARGB32)
                .copy();
        bytes.setData(QByteArray::fromRawData(reinterpret_cast<const char*>(data), embedded->mWidth));
        reader.setDevice(&bytes);
        reader.setFormat(embedded->achFormatHint);
    } else if (const QString path = locate(name); !path.isEmpty()) {
        reader.setFileName(path);
    } else {
        problem = tr("is missing");
        return {};
    }

    return PictureReader::read(reader, problem);
}

/// Models move between machines, so a texture's path may have another system's separators, case or folders.
QString MaterialReader::locate(const QString& name) const
{
    for (const QString& spelling : {name, QUrl::fromPercentEncoding(name.toUtf8())}) {
        const QFileInfo stated(m_folder, spelling.trimmed().replace('\\', '/'));
        if (stated.isFile())
            return stated.filePath();
        QStringList folders{stated.path(), m_folder.path()};
        for (const QFileInfo& folder : m_folder.entryInfoList({"textures", "images", "maps"}, QDir::Dirs))
            folders << folder.filePath();
        for (const QString& folder : folders) {
            for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
                if (file.fileName().compare(stated.fileName(), Qt::CaseInsensitive) == 0)
                    return file.filePath();
            }
        }
    }
    return {};
}

} // namespace tickwork
