#include "glance.h"

#include <QByteArrayList>

#include <algorithm>
#include <vector>

namespace tickwork {

namespace {

struct PlyProperty {
    std::size_t size;
    std::size_t lengthSize; ///< 0 unless it is a list.
};

struct PlyElement {
    std::size_t count;
    std::vector<PlyProperty> properties{};
};

std::size_t sizeOfPlyType(const QByteArray& type)
{
    if (type.endsWith("char") || type.endsWith("int8"))
        return 1;
    if (type.endsWith("short") || type.endsWith("int16"))
        return 2;
    return type == "double" || type == "float64" ? 8 : 4;
}

/// Moves `data` past an element. False if it ends first.
bool skipText(std::string_view& data, const PlyElement& element)
{
    for (std::size_t row = 0; row < element.count; ++row) {
        const std::size_t start = data.find_first_not_of(" \t\r\n");
        if (start == std::string_view::npos)
            return false;
        data.remove_prefix(std::min(data.find_first_of("\r\n", start), data.size()));
    }
    return true;
}

bool skipBinary(std::string_view& data, const PlyElement& element, bool isBigEndian)
{
    for (std::size_t row = 0; row < element.count && !element.properties.empty(); ++row) {
        for (const auto& [size, lengthSize] : element.properties) {
            if (lengthSize > std::min<std::size_t>(data.size(), 4))
                return false;
            std::size_t length = lengthSize == 0 ? 1 : 0;
            for (std::size_t i = 0; i < lengthSize; ++i)
                length = length << 8 | static_cast<unsigned char>(data[isBigEndian ? i : lengthSize - 1 - i]);
            if (lengthSize + length * size > data.size())
                return false;
            data.remove_prefix(lengthSize + length * size);
        }
    }
    return true;
}

} // namespace

Glance glanceAtPly(std::string_view bytes)
{
    constexpr std::size_t longestHeader = 1 << 20;
    const std::size_t headerEnd = bytes.substr(0, longestHeader).find("end_header");
    const std::size_t lineEnd = bytes.find('\n', headerEnd);
    if (lineEnd == std::string_view::npos)
        return {0, Glance::Ending::Cut};

    Glance glance;
    QByteArray format;
    std::vector<PlyElement> elements;
    for (const QByteArray& line : QByteArray(bytes.data(), static_cast<qsizetype>(headerEnd)).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words[0] == "format") {
            format = words.value(1);
        } else if (words[0] == "element") {
            elements.push_back({words.value(2).toUInt()});
            glance.faces += words.value(1) == "face" ? words.value(2).toDouble() : 0;
        } else if (words[0] == "property" && !elements.empty()) {
            const bool isList = words.value(1) == "list";
            elements.back().properties.push_back(
                {sizeOfPlyType(words.value(isList ? 3 : 1)), isList ? sizeOfPlyType(words.value(2)) : 0});
        }
    }
    if (glance.faces == 0 && !elements.empty())
        glance.faces = static_cast<double>(Glance::trianglesInSpike * elements[0].count);
    std::string_view data = bytes.substr(lineEnd + 1);
    const bool isWhole = std::all_of(elements.begin(), elements.end(), [&](const PlyElement& element) {
        return format == "ascii" ? skipText(data, element) : skipBinary(data, element, format == "binary_big_endian");
    });
    // Assimp does read what there is of a binary cloud of points.
    const bool isCloud = elements.size() == 1 && format != "ascii" && bytes.size() - lineEnd > elements[0].count;
    if (!isWhole)
        glance.ending = isCloud ? Glance::Ending::CutButReadable : Glance::Ending::Cut;
    return glance;
}

} // namespace tickwork
