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
        MeshPtr mesh{};
        Material material{};
        Color color{};
    };

    std::vector<Part> parts{};
    glm::vec3 lowest{0}; ///< The corners of its bounding box.
    glm::vec3 highest{0};
    std::vector<std::string> warnings{}; ///< Such as a missing texture, or what the file uses that is not drawn.

    /// Adds every part at `placement`, whose colour tints them.
    void addTo(Scene& scene, const Instance& placement) const;
};

/// Reads glTF, GLB, OBJ, FBX, Collada, STL or PLY, and waits until that is done. Throws std::runtime_error with the
/// cause.
///
/// Without `readModelsInChildProcess`, Assimp runs in this process, and a damaged file can crash it, hang it or use up
/// its memory. Reading a texture also raises QImageReader's allocation limit, which is the whole process's.
Model loadModel(const std::filesystem::path& path);

/// Call this first in `main`. From then on each model is read by a second copy of this program, with limits on its
/// memory and time, so that a damaged file is only an error. In that copy, this call reads the model and never returns.
void readModelsInChildProcess(int argc, char** argv);

/// A file parameter that the engine loads in the background. Read it with `parameters.file<Model>(name)`.
Parameter modelParameter(std::string name);

} // namespace tickwork
