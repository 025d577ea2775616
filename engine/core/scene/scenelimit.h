#pragma once

#include <tickwork/scene.h>

#include <stdexcept>

namespace tickwork {

inline void checkInstanceCount(std::size_t count)
{
    if (count > Scene::maxInstances)
        throw std::length_error("a scene holds at most " + std::to_string(Scene::maxInstances) + " instances");
}

} // namespace tickwork
