#include "modelprecheck.h"

#include "modeldata.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QtEndian>

namespace tickwork {

namespace {

/// More JSON than this is mostly embedded data, and takes too long to parse.
constexpr std::size_t longestJson = 16 << 20;

std::size_t numberAt(std::string_view bytes, std::size_t offset)
{
    return bytes.size() >= offset + 4 ? qFromLittleEndian<quint32>(&bytes[offset]) : 0;
}

ModelPrecheck precheckStl(std::string_view bytes)
{
    if (const std::size_t count = numberAt(bytes, 80); bytes.size() == 84 + 50 * count)
        return {static_cast<double>(count)};
    const bool ends = bytes.find("endsolid", bytes.size() - std::min<std::size_t>(bytes.size(), 4096)) < bytes.size();
    return {0, !ends};
}

ModelPrecheck precheckObj(std::string_view text)
{
    ModelPrecheck precheck;
    for (std::size_t at = text.find("f "); at != std::string_view::npos; at = text.find("f ", at + 1))
        precheck.triangles += at == 0 || text[at - 1] == '\n' ? 1 : 0;
    return precheck;
}

double sizeOfPlyType(const QByteArray& type)
{
    const auto isOneOf = [&](const char* name, const char* other) {
        return type.endsWith(name) || type.endsWith(other);
    };
    return isOneOf("char", "int8") ? 1 : isOneOf("short", "int16") ? 2 : isOneOf("double", "float64") ? 8 : 4;
}

/// Assimp makes up the rest of a PLY file that was cut short, without a word.
ModelPrecheck precheckPly(std::string_view bytes)
{
    const std::size_t end = bytes.substr(0, 1 << 20).find("end_header");
    if (end == std::string_view::npos)
        ModelData::refuse(ModelData::tr("it is cut short: its PLY header has no end"));
    QMap<QByteArray, double> counts;
    QByteArray element;
    double leastBytes = 0;
    double lines = 0;
    for (const QByteArray& line : QByteArray(bytes.data(), static_cast<qsizetype>(end)).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words[0] == "element") {
            element = words.value(1);
            lines += counts[element] = words.value(2).toDouble();
        } else if (words[0] == "property" && words.value(1) != "list") {
            leastBytes += counts[element] * sizeOfPlyType(words.value(1));
        } else if (words[0] == "property") {
            leastBytes +=
                counts[element] * (sizeOfPlyType(words.value(2)) +
                                   (words.last().startsWith("vertex_ind") ? 3 : 0) * sizeOfPlyType(words.value(3)));
        }
    }
    const std::string_view data = bytes.substr(end);
    const bool isText = bytes.substr(0, end).find("format ascii") != std::string_view::npos;
    return {counts["face"] > 0 ? counts["face"] : counts["vertex"] * ModelData::trianglesInSpike,
            isText ? static_cast<double>(std::count(data.begin(), data.end() - 1, '\n')) < lines
                   : static_cast<double>(data.size()) < leastBytes + sizeof "end_header"};
}

ModelPrecheck precheckGltf(std::string_view json)
{
    ModelPrecheck precheck{.namesMetalness = json.find("\"metallicFactor\"") != std::string_view::npos};
    if (const std::size_t start = json.find('[', json.find("\"extensionsUsed\"")); start != std::string_view::npos) {
        const std::string_view list = json.substr(start, json.find(']', start) + 1 - start);
        precheck.extensions =
            QJsonDocument::fromJson(QByteArray::fromRawData(list.data(), std::ssize(list))).toVariant().toStringList();
    }
    if (json.size() > longestJson)
        return precheck;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)));
    double corners = 0;
    for (const QJsonValue mesh : document["meshes"].toArray()) {
        for (const QJsonValue part : mesh["primitives"].toArray()) {
            const int accessor = part["indices"].toInt(part["attributes"]["POSITION"].toInt());
            corners += document["accessors"][accessor]["count"].toDouble();
        }
    }
    precheck.triangles = corners / 3;
    return precheck;
}

} // namespace

ModelPrecheck precheckModel(const QString& path)
{
    QFile file(path);
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!mapped)
        return {};
    const std::string_view bytes(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(file.size()));
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "ply" || bytes.starts_with("ply"))
        return precheckPly(bytes);
    if (ending == "stl")
        return precheckStl(bytes);
    if (ending == "obj")
        return precheckObj(bytes);
    if (ending == "glb" && bytes.size() > 20)
        return precheckGltf(bytes.substr(20, numberAt(bytes, 12)));
    return ending == "gltf" ? precheckGltf(bytes) : ModelPrecheck{};
}

} // namespace tickwork
