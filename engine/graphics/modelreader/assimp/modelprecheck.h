#pragma once

#include <QStringList>

namespace tickwork {

/// What a quick look at a model file shows, and Assimp does not tell, or not in time: it can count triangles only by
/// reading them all, which past the limit takes many seconds and gigabytes.
struct ModelPrecheck {
    double triangles = 0; ///< 0 if the file does not say, as FBX and Collada do not.
    bool isCutShort = false;
    /// For glTF.
    QStringList extensions{};
    bool namesMetalness = false;
};

ModelPrecheck precheckModel(const QString& path);

} // namespace tickwork
