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
    std::vector<std::string> warnings{}; ///< Such as a missing texture, in whose place the material is plain.

    /// Adds every part at `placement`, whose colour tints them.
    void addTo(Scene& scene, const Instance& placement) const;
};

/// Reads glTF, GLB, OBJ, FBX, Collada, STL or PLY, on the calling thread. Throws std::runtime_error with the cause.
/// Reading a texture raises QImageReader's allocation limit, which is the whole process's, to hold the largest one.
Model loadModel(const std::filesystem::path& path);

/// A file parameter that the engine loads in the background. Read it with `parameters.file<Model>(name)`.
Parameter modelParameter(std::string name);

} // namespace tickwork
