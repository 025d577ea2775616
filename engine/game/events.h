#pragma once

#include <tickwork/input.h>
#include <tickwork/parameters.h>
#include <tickwork/rate.h>

#include <variant>

namespace tickwork {

struct LoadedFile {
    std::string path; ///< Absolute, in UTF-8.
    std::uint64_t hash = 0;
    LoadResult result{};
};

struct ParameterValue {
    double number = 0;
    std::shared_ptr<const LoadedFile> file{};

    bool operator==(const ParameterValue&) const = default;
};

struct KeyEvent {
    Key key{};
    bool down = false;
};

struct PointerEvent {
    glm::vec2 position{0};
    glm::vec2 delta{0};
};

struct WheelEvent {
    float notches = 0;
};

struct ParameterEvent {
    std::size_t index = 0;
    ParameterValue value{};
};

struct RateEvent {
    Rate rate;
};

/// Everything that can alter a game.
using Event = std::variant<KeyEvent, PointerEvent, WheelEvent, ParameterEvent, RateEvent>;

/// Whether a person's hand made it.
inline bool isUserInput(const Event& event)
{
    return !std::holds_alternative<ParameterEvent>(event) && !std::holds_alternative<RateEvent>(event);
}

} // namespace tickwork
