#pragma once

#include <tickwork/scene.h>

#include <QCoreApplication>

#include <functional>

namespace tickwork {

/// A model as plain arrays, which one process can send to another.
struct ModelData {
    Q_DECLARE_TR_FUNCTIONS(ModelData)

public:
    static constexpr qint64 largestFile = qint64{512} << 20;
    static constexpr std::size_t mostTriangles = 10'000'000;
    /// A point or a line is drawn as this many.
    static constexpr std::size_t trianglesInSpike = 4;

    struct Picture {
        glm::ivec2 size{0};
        Sampling sampling{};
        std::vector<std::uint8_t> rgba{};
    };

    struct Look {
        Color color{};
        int picture = -1; ///< Its place in `pictures`, if it has one.
        bool lit = true;
        bool twoSided = true;
        float alphaCutoff = 0;
    };

    /// All the triangles of one material.
    struct Part {
        Look look{};
        std::vector<Vertex> vertices{};
        std::vector<std::uint32_t> indices{};
    };

    /// What a reader tells whoever limits it, so that the limits can follow the size of the work.
    struct Progress {
        std::function<void(qint64 bytes)> opensFile = [](qint64) {};
        std::function<void()> hasParsed = [] {};
    };

    /// With Assimp, in this process, so it is only for the worker. Throws std::runtime_error with the cause.
    static ModelData read(const QString& path, const Progress& progress);
    [[noreturn]] static void refuse(const QString& cause) { throw std::runtime_error(cause.toStdString()); }
    static void checkTriangles(double count);

    std::vector<Part> parts;
    std::vector<Picture> pictures;
    glm::vec3 lowest{0};
    glm::vec3 highest{0};
    std::vector<std::string> warnings;
};

} // namespace tickwork
