#pragma once

#include <tickwork/game.h>
#include <tickwork/rate.h>

#include <algorithm>
#include <cmath>
#include <variant>

namespace tickwork {

struct LoadedFile {
    std::string path; ///< Absolute, in UTF-8.
    std::uint64_t hash = 0;
    LoadResult result{};
    std::int64_t size = 0; ///< On the disk.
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

struct TextEvent {
    std::string text;
};

inline constexpr std::size_t axisCount = static_cast<std::size_t>(Axis::RightTrigger) + 1;

struct AxisEvent {
    Axis axis{};
    float value = 0;

    static AxisEvent inRange(Axis axis, float value)
    {
        return {axis, std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F)};
    }
};

struct AspectEvent {
    float aspect = 1;
};

/// What keys are called on the user's layout, where that is not their `keyName`.
struct KeyLabels {
    /// For each: the key's number as one byte, its label in UTF-8, and a space. AZERTY has "AQ QA WZ ZW " and more.
    std::string text;

    void add(Key key, std::string_view label) { text.append(1, static_cast<char>(key)).append(label).append(" "); }
};

/// Everything that a tick can receive.
using Event = std::variant<KeyEvent, PointerEvent, WheelEvent, ParameterEvent, RateEvent, Click, TextEvent, AxisEvent,
                           AspectEvent, KeyLabels>;

/// A message belongs to the tick before it, and not to the one after, which may never come.
struct OwnedMessage {
    std::string name;
    std::string bytes;
    /// It is one of a MessageSender's, which come too often to be marked on the scrubber.
    bool isStreamed = false;
};

/// Whether it tells of the user's window or keyboard, so that only the latest of its kind counts.
inline bool describesTheView(const Event& event)
{
    return std::holds_alternative<AspectEvent>(event) || std::holds_alternative<KeyLabels>(event);
}

/// Whether a person's hand made it. A click and a text only say more about a key's event.
inline bool isUserInput(const Event& event)
{
    return std::holds_alternative<KeyEvent>(event) || std::holds_alternative<PointerEvent>(event) ||
           std::holds_alternative<WheelEvent>(event) || std::holds_alternative<AxisEvent>(event);
}

} // namespace tickwork
