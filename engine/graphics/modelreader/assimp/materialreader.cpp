#include "materialreader.h"

#include "picturereader.h"

#include <assimp/GltfMaterial.h>
#include <assimp/commonMetaData.h>
#include <assimp/scene.h>

#include <QBuffer>
#include <QImageReader>
#include <QUrl>

namespace tickwork {

namespace {

/// KHR_texture_transform. Assimp's own step for it goes wrong at clamped or mirrored edges, and with a rotation.
glm::mat3x2 gltfTransformOf(const aiUVTransform& stored)
{
    const glm::vec2 scale(stored.mScaling.x, stored.mScaling.y);
    const float cosine = std::cos(-stored.mRotation);
    const float sine = std::sin(-stored.mRotation);
    // Assimp has changed the offset to suit a rotation about the texture's centre, and V counted from the bottom.
    const glm::vec2 offset(stored.mTranslation.x - scale.x / 2 * (sine - cosine + 1),
                           scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - stored.mTranslation.y);
    return {glm::vec2(cosine, -sine) * scale.x, glm::vec2(sine, cosine) * scale.y, offset};
}

} // namespace

MaterialReader::MaterialReader(const aiScene& scene, const QDir& folder, ModelData& model)
    : m_scene(scene), m_folder(folder), m_model(model)
{
    aiString format;
    m_isGltf = scene.mMetaData && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format) &&
               QByteArray(format.C_Str()).contains("glTF");
}

Color MeshMaterial::toSrgb(Color color) const
{
    const auto encode = [](float value) {
        return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
    };
    return hasLinearColors ? Color{encode(color.r), encode(color.g), encode(color.b), color.a} : color;
}

MeshMaterial MaterialReader::read(const aiMaterial& material)
{
    MeshMaterial meshMaterial{.hasLinearColors = m_isGltf};
    ModelData::Look& look = meshMaterial.look;
    aiColor4D color(0.8F, 0.8F, 0.8F, 1);
    if (material.Get(AI_MATKEY_BASE_COLOR, color) != AI_SUCCESS)
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    float opacity = 1;
    material.Get(AI_MATKEY_OPACITY, opacity);

    aiString alphaMode;
    const bool followsGltf = material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == AI_SUCCESS;
    if (alphaMode == aiString("MASK"))
        material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, look.alphaCutoff);
    const bool opaque = followsGltf && alphaMode != aiString("BLEND") && !(look.alphaCutoff > 0);
    meshMaterial.usesVertexAlpha = followsGltf && !opaque;
    // Other formats' exporters disagree on whether 0 means clear or solid, and nobody models what cannot be seen.
    color.a = opaque || (!followsGltf && !(opacity > 0)) ? 1 : opacity;
    look.color = meshMaterial.toSrgb({color.r, color.g, color.b, color.a});
    // Other formats' faces are often wound either way, so they stay two-sided.
    if (followsGltf) {
        material.Get(AI_MATKEY_TWOSIDED, look.twoSided);
        int shading = 0;
        look.lit = material.Get(AI_MATKEY_SHADING_MODEL, shading) != AI_SUCCESS || shading != aiShadingMode_Unlit;
    }
    readTexture(material, opaque, meshMaterial);
    return meshMaterial;
}

void MaterialReader::readTexture(const aiMaterial& material, bool opaque, MeshMaterial& meshMaterial)
{
    const aiTextureType type =
        material.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR : aiTextureType_DIFFUSE;
    aiString name;
    if (material.GetTexture(type, 0, &name) != AI_SUCCESS)
        return;
    const auto number = [&](const char* key, unsigned semantic, unsigned index) {
        int value = 0;
        material.Get(key, semantic, index, value);
        return value;
    };
    const auto wrapOf = [](int mode) {
        return mode == aiTextureMapMode_Clamp    ? Wrap::Clamp
               : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                 : Wrap::Repeat;
    };
    constexpr int glNearest = 9728;
    const Sampling sampling{
        number(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)) == glNearest ? Filter::Nearest : Filter::Smooth,
        wrapOf(number(AI_MATKEY_MAPPINGMODE_U(type, 0))), wrapOf(number(AI_MATKEY_MAPPINGMODE_V(type, 0)))};
    meshMaterial.uvSet = m_isGltf ? static_cast<unsigned>(number(AI_MATKEY_UVWSRC(type, 0))) : 0;

    if (aiUVTransform stored; m_isGltf && material.Get(AI_MATKEY_UVTRANSFORM(type, 0), stored) == AI_SUCCESS)
        meshMaterial.uvTransform = gltfTransformOf(stored);

    ModelData::Look& look = meshMaterial.look;
    look.picture = picture(QString::fromUtf8(name.C_Str()), opaque, sampling);
    // Outside glTF, a texture takes the colour's place, and that colour is often left black.
    if (!m_isGltf)
        look.color = look.picture >= 0 ? Color{1, 1, 1, look.color.a} : Color{0.8F, 0.8F, 0.8F, look.color.a};
}

int MaterialReader::picture(const QString& name, bool opaque, Sampling sampling)
{
    const auto [entry, isNew] =
        m_pictures.try_emplace({name, opaque, sampling.filter, sampling.wrapX, sampling.wrapY}, -1);
    if (!isNew)
        return entry->second;

    QString problem;
    QImage image = readImage(name, problem);
    if (image.isNull()) {
        m_model.warnings.push_back(tr("The texture %1 %2, so its material is plain.").arg(name, problem).toStdString());
        return -1;
    }
    entry->second = static_cast<int>(m_model.pictures.size());
    const glm::ivec2 size(image.width(), image.height());
    m_model.pictures.push_back({size, sampling, PictureReader::toRgba(std::move(image), opaque)});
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
