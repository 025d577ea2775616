#pragma once

#include <tickwork/scene.h>

namespace tickwork {

/// The camera on its way from one tick to the next. A cut and a half turn wait for the later tick.
Camera blendCameras(const Camera& from, const Camera& to, float factor);

} // namespace tickwork
