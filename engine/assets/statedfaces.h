#pragma once

#include <QString>

namespace tickwork {

/// How many faces a model file says that it has, at a glance; 0 if it does not say, as FBX and Collada do not. Assimp
/// can tell only once it has read them all, which for a file past the limit takes many seconds and gigabytes.
double statedFaces(const QString& path);

} // namespace tickwork
