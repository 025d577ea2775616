#pragma once

#include "glance.h"

struct aiScene;

namespace tickwork {

/// In words, what a model file uses that is left out of its Model.
QStringList unusedFeatures(const aiScene& scene, const Glance& glance, bool isGltf);

} // namespace tickwork
