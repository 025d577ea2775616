#pragma once

#include <QString>

namespace tickwork {

/// What a quick look at a model file shows, before Assimp gets it. Assimp can count faces only by reading them all,
/// which past the limit takes many seconds and gigabytes, and it crashes or hangs on a PLY file that was cut short.
struct Glance {
    enum class Ending { Whole, CutButReadable, Cut };

    /// A point or a line is drawn as this many.
    static constexpr std::size_t trianglesInSpike = 4;

    double faces = 0; ///< 0 if the file does not say, as FBX and Collada do not.
    Ending ending = Ending::Whole;
};

Glance glanceAt(const QString& path);
Glance glanceAtPly(std::string_view bytes);

} // namespace tickwork
