#pragma once

#include <tickwork/ray.h>

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickwork {

/// Keys, pointer buttons and gamepad buttons. Replays store these numbers, so they never change.
///
/// A key is named by what it types. If that is none of these, as on a Cyrillic layout, it is named by its place on a US
/// keyboard, and so is the digit row. `GameInfo::keysByPlace` names every key by its place. While the viewer can orbit,
/// Ctrl with an arrow or a page key goes to the camera instead.
enum class Key : std::uint8_t {
    // clang-format off
    Left = 1, Right, Up, Down, Enter, Backspace, Shift, Control, PageUp, PageDown, Home, End, Delete,
    MouseLeft = 24, MouseRight, MouseMiddle,
    Space = ' ', Plus = '+', Comma = ',', Minus = '-', Period = '.',
    Digit0 = '0', Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    A = 'A', B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Apostrophe = '\'', Slash = '/', Semicolon = ';', LeftBracket = '[', Backslash, RightBracket, Grave = '`',
    Insert = 14, Alt, Meta, CapsLock, Pause, Menu,
    // A game gets these two only if it claims them: see `GameInfo::claimedKeys`.
    Escape = 27, Tab,
    F1 = 97, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    // A host feeds these in with `GameEngine::setKey`.
    PadA = 112, PadB, PadX, PadY, PadBack, PadGuide, PadStart, PadLeftStick, PadRightStick, PadLeftShoulder,
    PadRightShoulder, PadUp, PadDown, PadLeft, PadRight,
    // These come in addition to the key of the same meaning, such as Digit1 or, without Num Lock, End.
    Keypad0 = 128, Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, KeypadPeriod,
    KeypadPlus, KeypadMinus, KeypadMultiply, KeypadDivide, KeypadEnter,
    // clang-format on
};

/// Every key that has a name, in the order of their numbers.
std::span<const Key> allKeys();
/// In English, as in "Left", "A", "Keypad 1" or "Left mouse button". Empty for a number that is no key.
std::string_view keyName(Key key);

/// Analogue inputs from -1 to 1, which a host feeds in with `GameEngine::setAxis`.
enum class Axis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };

/// A press of a pointer button, with the place where it happened.
struct Click {
    Key button = Key::MouseLeft; ///< Left, right or middle.
    glm::vec2 position{0};       ///< As `Input::pointer`.
    Ray ray{};                   ///< Through the camera as the viewer had turned it.
};

/// The keyboard and pointer as one tick sees them. Lives on the loop thread.
class Input {
public:
    /// Down at the end of this tick's events.
    bool held(Key key) const { return state(key).held; }
    /// How often it went down, or up, since the tick before. A tap inside one tick shows in both.
    int pressed(Key key) const { return state(key).presses; }
    /// As `pressed`, for going up.
    int released(Key key) const { return state(key).releases; }
    /// Held, or tapped inside this tick. Steer with this: at a low UPS, `held` alone misses a quick tap.
    bool active(Key key) const { return held(key) || pressed(key) > 0; }
    /// -1, 0 or 1, from which of two opposite keys is active.
    float axis(Key less, Key more) const { return (active(more) ? 1.0F : 0.0F) - (active(less) ? 1.0F : 0.0F); }

    /// From the view's centre, Y up, where 1 is half of the view's shorter side.
    glm::vec2 pointer() const { return noted(PointerRead, m_pointer); }
    /// Logical pixels moved since the tick before, Y up. See `Scene::capturesPointer` for movement without bounds.
    glm::vec2 pointerDelta() const { return noted(PointerRead, m_pointerDelta); }
    /// Notches turned since the tick before; away from the user is positive.
    float wheel() const { return noted(WheelRead, m_wheel); }
    /// Each press of a pointer button since the tick before, in order.
    std::span<const Click> clicks() const { return noted(ClicksRead, m_clicks); }

    /// What was typed since the tick before, in UTF-8, if the game's `GameInfo::takesText`.
    const std::string& text() const { return m_text; }
    /// Where a stick or a trigger stands, from -1 to 1.
    float axis(Axis which) const
    {
        const auto place = static_cast<std::size_t>(which);
        return noted(FirstAxisRead + place, m_axes.at(place));
    }
    /// The view's width over its height. With no view it is that of 600x480.
    float aspect() const { return m_aspect; }
    /// What to call this key on screen, in UTF-8. With `GameInfo::keysByPlace` it follows the user's layout, so
    /// `Key::W` is "Z" on a French one. Otherwise it is the `keyName`. Copy it to keep it beyond this call of `input`.
    std::string_view keyLabel(Key key) const;

private:
    friend class GameSession;
    friend class HeldInput;
    friend class InputReads;

    /// The places in `m_reads` that come after those of the keys.
    enum Read : std::size_t { PointerRead = 256, WheelRead, ClicksRead, FirstAxisRead, ReadCount = FirstAxisRead + 6 };
    template <typename T>
    const T& noted(std::size_t read, const T& value) const
    {
        if (m_reads)
            m_reads[read] = true;
        return value;
    }

    struct KeyState {
        bool held = false;
        int presses = 0;
        int releases = 0;
    };
    const KeyState& state(Key key) const
    {
        const auto place = static_cast<std::size_t>(key);
        if (key == Key::Enter)
            s_hasReadEnter = true;
        return noted(place, m_keys[place]);
    }

    std::array<KeyState, 256> m_keys{};
    glm::vec2 m_pointer{0};
    glm::vec2 m_pointerDelta{0};
    float m_wheel = 0;
    std::vector<Click> m_clicks;
    std::string m_text;
    std::array<float, 6> m_axes{};
    float m_aspect = 1.25F;
    std::string m_keyLabels;
    /// While a game is being explored, this learns which input it asks for.
    bool* m_reads = nullptr;
    /// Each run has a thread, so this holds for all of its inputs, and for any copy that the game makes of one.
    static inline thread_local bool s_hasReadEnter = false;
};

} // namespace tickwork
