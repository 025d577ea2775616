#include <tickwork/input.h>

namespace tickwork {

namespace {

std::array<std::string, 256> makeKeyNames()
{
    std::array<std::string, 256> names;
    const auto nameFrom = [&](Key first, std::initializer_list<const char*> row) {
        std::copy(row.begin(), row.end(), names.begin() + static_cast<int>(first));
    };
    nameFrom(Key::Left, {"Left", "Right", "Up", "Down", "Enter", "Backspace", "Shift", "Control", "Page Up",
                         "Page Down", "Home", "End", "Delete", "Insert", "Alt", "Meta", "Caps Lock", "Pause", "Menu"});
    nameFrom(Key::MouseLeft, {"Left mouse button", "Right mouse button", "Middle mouse button", "Escape", "Tab"});
    nameFrom(Key::Space, {"Space"});
    // These keys have the numbers of their own characters.
    for (const char sign : std::string_view("+,-.'/;[\\]`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        names.at(static_cast<std::size_t>(sign)) = sign;
    for (std::size_t i = 0; i < 12; ++i)
        names.at(static_cast<std::size_t>(Key::F1) + i) = 'F' + std::to_string(i + 1);
    nameFrom(Key::PadA, {"Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start", "Pad left stick",
                         "Pad right stick", "Pad left shoulder", "Pad right shoulder", "Pad Up", "Pad Down", "Pad Left",
                         "Pad Right"});
    for (std::size_t i = 0; i < 10; ++i)
        names.at(static_cast<std::size_t>(Key::Keypad0) + i) = "Keypad " + std::to_string(i);
    nameFrom(Key::KeypadPeriod, {"Keypad .", "Keypad +", "Keypad -", "Keypad *", "Keypad /", "Keypad Enter"});
    return names;
}

} // namespace

std::string_view keyName(Key key)
{
    static const std::array<std::string, 256> names = makeKeyNames();
    return names.at(static_cast<std::size_t>(key));
}

std::string_view Input::keyLabel(Key key) const
{
    for (std::string_view rest = m_keyLabels; !rest.empty();) {
        const std::string_view entry = rest.substr(0, rest.find(' ', 1));
        if (static_cast<Key>(entry.front()) == key)
            return entry.substr(1);
        rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
    }
    return keyName(key);
}

std::span<const Key> allKeys()
{
    static const std::vector<Key> keys = [] {
        std::vector<Key> named;
        for (int number = 0; number < 256; ++number) {
            if (!keyName(static_cast<Key>(number)).empty())
                named.push_back(static_cast<Key>(number));
        }
        return named;
    }();
    return keys;
}

} // namespace tickwork
