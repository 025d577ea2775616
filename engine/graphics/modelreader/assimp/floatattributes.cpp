#include "floatattributes.h"

#include "modeldata.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QUrl>
#include <QtEndian>

namespace tickwork {

namespace {

constexpr int floatType = 5126;
/// A .glb has a header of 12 bytes, and then chunks that each start with their length and their kind.
constexpr qsizetype glbJsonStart = 20;

class Gltf {
public:
    Gltf(QJsonObject root, QByteArrayView ownBuffer, const QDir& folder)
        : m_root(std::move(root)), m_ownBuffer(ownBuffer), m_folder(folder)
    {
    }

    /// Empty if nothing had to change.
    QByteArray converted()
    {
        QJsonArray accessors = m_root.value("accessors").toArray();
        QJsonArray views = m_root.value("bufferViews").toArray();
        QJsonArray buffers = m_root.value("buffers").toArray();
        for (const int index : attributeAccessors()) {
            QJsonObject accessor = accessors.at(index).toObject();
            if (accessor.value("componentType") == floatType || !accessor.contains("bufferView") ||
                accessor.contains("sparse"))
                continue;
            const QByteArray floats = floatsOf(accessor);
            for (const char* key : {"byteOffset", "normalized", "min", "max"})
                accessor.remove(key);
            accessor["componentType"] = floatType;
            accessor["bufferView"] = views.size();
            accessors[index] = accessor;
            views << QJsonObject{{"buffer", buffers.size()}, {"byteLength", floats.size()}};
            buffers << QJsonObject{
                {"byteLength", floats.size()},
                {"uri", "data:application/octet-stream;base64," + QString::fromLatin1(floats.toBase64())}};
        }
        if (m_loaded.isEmpty())
            return {};
        m_root["accessors"] = accessors;
        m_root["bufferViews"] = views;
        m_root["buffers"] = buffers;
        return QJsonDocument(m_root).toJson(QJsonDocument::Compact);
    }

private:
    QSet<int> attributeAccessors() const
    {
        QSet<int> found;
        for (const QJsonValue mesh : m_root["meshes"].toArray()) {
            for (const QJsonValue part : mesh["primitives"].toArray()) {
                const QJsonObject attributes = part["attributes"].toObject();
                for (const QString& name : attributes.keys()) {
                    if (name == "POSITION" || name == "NORMAL" || name.startsWith("TEXCOORD_"))
                        found << attributes[name].toInt(-1);
                }
            }
        }
        return found;
    }

    const QByteArray& buffer(int index)
    {
        if (!m_loaded.contains(index)) {
            const QString uri = m_root.value("buffers")[index]["uri"].toString();
            QFile file(m_folder.filePath(QUrl::fromPercentEncoding(uri.left(4096).toUtf8())));
            if (uri.isEmpty())
                m_loaded[index] = m_ownBuffer.toByteArray();
            else if (uri.startsWith("data:"))
                m_loaded[index] = QByteArray::fromBase64(uri.section(',', 1).toLatin1());
            else
                m_loaded[index] = file.open(QIODevice::ReadOnly)
                                      ? file.read(std::min(file.size(), ModelData::largestFile))
                                      : QByteArray();
        }
        return m_loaded[index];
    }

    QByteArray floatsOf(const QJsonObject& accessor)
    {
        // 5120 to 5123 are a byte and a short, each first with a sign and then without.
        const int type = accessor["componentType"].toInt() - 5120;
        const qint64 size = type < 2 ? 1 : 2;
        const bool isSigned = type % 2 == 0;
        const qint64 width = accessor["type"].toString().right(1).toInt();
        const qint64 count = accessor["count"].toInt();
        const QJsonValue view = m_root.value("bufferViews")[accessor["bufferView"].toInt()];
        const QByteArray& bytes = buffer(view["buffer"].toInt());
        const qint64 start = qint64{view["byteOffset"].toInt()} + accessor["byteOffset"].toInt();
        const qint64 stride = view["byteStride"].toInt(static_cast<int>(size * width));
        if (type < 0 || type > 3 || width < 2 || width > 4 || count < 1 || start < 0 || stride < size * width ||
            start + (count - 1) * stride + size * width > bytes.size())
            ModelData::refuse(
                ModelData::tr("it is damaged or cut short: some of its vertices lie outside their buffer"));

        const auto largest = static_cast<float>((1 << (8 * size - (isSigned ? 1 : 0))) - 1);
        const bool isNormalised = accessor["normalized"].toBool();
        QByteArray floats(count * width * 4, '\0');
        for (qint64 i = 0; i < count * width; ++i) {
            const char* place = bytes.constData() + start + i / width * stride + i % width * size;
            const int plain = size == 1 ? qFromLittleEndian<quint8>(place) : qFromLittleEndian<quint16>(place);
            const auto value =
                static_cast<float>(isSigned && plain >> (8 * size - 1) ? plain - (1 << 8 * size) : plain);
            qToLittleEndian(isNormalised ? std::max(value / largest, -1.0F) : value, floats.data() + i * 4);
        }
        return floats;
    }

    QJsonObject m_root;
    QByteArrayView m_ownBuffer;
    QDir m_folder;
    QMap<int, QByteArray> m_loaded;
};

} // namespace

QByteArray withFloatAttributes(QByteArrayView file, const QDir& folder)
{
    const bool isGlb = file.startsWith("glTF") && file.size() >= glbJsonStart;
    const QByteArrayView json =
        isGlb ? file.sliced(glbJsonStart, std::min<qsizetype>(qFromLittleEndian<quint32>(file.data() + 12),
                                                              file.size() - glbJsonStart))
              : file;
    // glTF allows integers only with one of these words. Most files have none, and need not be parsed twice.
    if (!json.contains("\"normalized\"") && !json.contains("KHR_mesh_quantization") && !json.contains("_meshopt_"))
        return {};
    const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), json.size())).object();
    for (const QJsonValue needed : root["extensionsRequired"].toArray()) {
        if (needed.toString().contains("_meshopt_"))
            ModelData::refuse(
                ModelData::tr("it is compressed with meshopt, which is not supported. Run gltfpack without -c"));
    }
    const QByteArrayView rest = isGlb ? file.sliced(glbJsonStart + json.size()) : QByteArrayView();
    QByteArray changed = Gltf(root, rest.sliced(std::min<qsizetype>(8, rest.size())), folder).converted();
    if (changed.isEmpty() || !isGlb)
        return changed;
    changed.append(-changed.size() & 3, ' ');
    QByteArray glb = file.first(glbJsonStart).toByteArray() + changed + rest.toByteArray();
    qToLittleEndian(static_cast<quint32>(glb.size()), glb.data() + 8);
    qToLittleEndian(static_cast<quint32>(changed.size()), glb.data() + 12);
    return glb;
}

} // namespace tickwork
