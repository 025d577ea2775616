#pragma once

#include <tickwork/mesh.h>
#include <tickwork/parameters.h>

namespace tickwork {

/// Reads PNG, JPEG or any other picture that Qt can, on the calling thread. Throws std::runtime_error with the cause.
/// Link Tickwork::View or Tickwork::Assets.
TexturePtr loadTexture(const std::filesystem::path& path, Sampling sampling = {});

/// A file parameter that the engine loads in the background. Read it with `parameters.file<TexturePtr>(name)`.
Parameter textureParameter(std::string name, std::filesystem::path defaultPath = {}, Sampling sampling = {});

} // namespace tickwork
