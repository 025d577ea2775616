#pragma once

#include <tickwork/parameters.h>
#include <tickwork/scene.h>

#include <filesystem>

namespace tickwork {

/// A loaded model, with its node transforms applied. A value that is cheap to copy, for any thread.
/// Link Tickwork::Assets.
struct Model {
    /// All the triangles of one material.
    struct Part {
        MeshPtr mesh{};      ///< In the model's own space.
        Material material{}; ///< With its texture, if it has one.
        Color color{};       ///< The material's own colour.
    };

    std::vector<Part> parts{};           ///< One for each material.
    glm::vec3 lowest{0};                 ///< One corner of its bounding box.
    glm::vec3 highest{0};                ///< The corner opposite `lowest`.
    std::vector<std::string> warnings{}; ///< Such as a missing texture, or what the file uses that is not drawn.

    /// Adds every part at `placement`, whose colour tints them.
    void addTo(Scene& scene, const Instance& placement) const;
};

/// Reads glTF, GLB, OBJ, FBX, Collada, STL or PLY, and waits until that is done. Throws std::runtime_error with the
/// cause.
///
/// Another process does the reading, with limits on its memory and time, so a damaged file is only an error. That is
/// the program tickwork-model-reader: the one beside yours, or else the one that you were built against.
Model loadModel(const std::filesystem::path& path);

/// Optional, for a program that must ship without tickwork-model-reader. Call it first in `main`, and a second copy of
/// your program reads each model instead. In that copy, this call never returns.
void readModelsInChildProcess(int argc, char** argv);

/// A file parameter that the engine loads in the background. Read it with `parameters.file<Model>(name)`.
Parameter modelParameter(std::string name);

/// Not for you to call: linking Tickwork::Assets defines the reader's path, and this passes it on to the library.
namespace detail {
bool noteModelReader(const char* path);
#ifdef TICKWORK_MODEL_READER
inline const bool isModelReaderNoted = noteModelReader(TICKWORK_MODEL_READER);
#endif
} // namespace detail

} // namespace tickwork
