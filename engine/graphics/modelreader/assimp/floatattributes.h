#pragma once

#include <QByteArray>
#include <QDir>

namespace tickwork {

/// glTF may store a vertex's numbers as integers, as gltfpack does by default, and Assimp reads those as if they were
/// floats. This gives the same .gltf or .glb with floats in their place, or nothing if it needs no change. `folder`
/// holds its other files. Throws std::runtime_error if the model needs a compression that cannot be read.
QByteArray withFloatAttributes(QByteArrayView file, const QDir& folder);

} // namespace tickwork
