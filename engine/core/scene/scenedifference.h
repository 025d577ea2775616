#pragma once

#include <tickwork/scene.h>

namespace tickwork {

/// The first thing in which two scenes differ.
struct SceneDifference {
    enum class Kind { Watched, Instance, InstanceCount, Text, Camera, Other };

    Kind kind = Kind::Other;
    /// Of the watched value, or of the instance's field.
    std::string name{};
    /// The instance's id, and its place in the whole scene.
    std::uint32_t id = 0;
    std::size_t place = 0;
    /// Numbers are as short as they can be, and still differ.
    std::string now{};
    std::string before{};
};

SceneDifference differenceBetween(const Scene& now, const Scene& before);

} // namespace tickwork
