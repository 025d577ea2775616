#include "statedfaces.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtEndian>

namespace tickwork {

namespace {

/// More JSON than this is mostly embedded data, and takes too long to parse.
constexpr qint64 longestJson = 16 << 20;

quint32 numberAt(QFile& file, qint64 offset)
{
    const QByteArray bytes = file.seek(offset) ? file.read(4) : QByteArray();
    return bytes.size() == 4 ? qFromLittleEndian<quint32>(bytes.constData()) : 0;
}

double stlFaces(QFile& file)
{
    const qint64 count = numberAt(file, 80);
    const bool isBinary = file.size() == 84 + 50 * count;
    return isBinary ? static_cast<double>(count) : 0;
}

double plyFaces(QFile& file)
{
    return QRegularExpression(R"(element\s+face\s+(\d+))").match(file.read(1 << 16)).captured(1).toDouble();
}

double objFaces(QFile& file)
{
    const auto* bytes = reinterpret_cast<const char*>(file.map(0, file.size()));
    const std::string_view text(bytes, bytes ? static_cast<std::size_t>(file.size()) : 0);
    double faces = 0;
    for (std::size_t at = text.find("f "); at != std::string_view::npos; at = text.find("f ", at + 1))
        faces += at == 0 || text[at - 1] == '\n' ? 1 : 0;
    return faces;
}

double gltfFaces(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    double corners = 0;
    for (const QJsonValue mesh : document["meshes"].toArray()) {
        for (const QJsonValue part : mesh["primitives"].toArray())
            corners += document["accessors"][part["indices"].toInt(part["attributes"]["POSITION"].toInt())]["count"]
                           .toDouble();
    }
    return corners / 3;
}

} // namespace

double statedFaces(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "stl")
        return stlFaces(file);
    if (ending == "ply")
        return plyFaces(file);
    if (ending == "obj")
        return objFaces(file);
    if (ending == "glb") {
        const qint64 length = numberAt(file, 12);
        return length <= longestJson && file.seek(20) ? gltfFaces(file.read(length)) : 0;
    }
    return ending == "gltf" && file.size() <= longestJson ? gltfFaces(file.readAll()) : 0;
}

} // namespace tickwork
