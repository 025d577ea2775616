#pragma once

#include "modeldata.h"
#include "timetypes.h"

#include <span>

/// What passes between a program and the worker that reads a model for it.
namespace tickwork::modelprotocol {

/// The model's path follows this argument.
inline constexpr const char* argument = "--read-model-for-parent";
/// The worker sends this first. Values go as they lie in memory, so raise it with any change to what `transfer` sends.
inline constexpr std::uint64_t version = 1;

/// The worker's limits, whatever the size of the model.
inline constexpr std::uint64_t mostMemory = std::uint64_t{8} << 30;
inline constexpr std::chrono::seconds longestTime = 300s;

/// Takes a result through `pipe(bytes)`, which sends them in the worker and fills them in its parent.
template <typename Pipe>
void transfer(const Pipe& pipe, std::string& error, ModelData& model)
{
    const auto value = [&](auto& plain) { pipe(std::as_writable_bytes(std::span(&plain, 1))); };
    const auto length = [&](auto& container) {
        std::size_t size = container.size();
        value(size);
        if (size > mostMemory / sizeof(container[0]))
            throw std::length_error("the reader's answer is damaged");
        container.resize(size);
    };
    const auto array = [&](auto& container) {
        length(container);
        pipe(std::as_writable_bytes(std::span(container)));
    };
    array(error);
    value(model.lowest);
    value(model.highest);
    length(model.warnings);
    std::for_each(model.warnings.begin(), model.warnings.end(), array);
    length(model.pictures);
    for (ModelData::Picture& picture : model.pictures) {
        value(picture.size);
        value(picture.sampling);
        array(picture.rgba);
    }
    length(model.parts);
    for (ModelData::Part& part : model.parts) {
        value(part.look);
        array(part.vertices);
        array(part.indices);
    }
}

} // namespace tickwork::modelprotocol
