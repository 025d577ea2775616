#pragma once

#include "modelprecheck.h"

struct aiScene;

namespace tickwork {

/// In words, what a model file uses that is left out of its Model.
QStringList unusedFeatures(const aiScene& scene, const ModelPrecheck& precheck, bool isGltf);

} // namespace tickwork
