#include "gamekeys.h"

#include "keyposition.h"

#include <QKeyEvent>

#include <map>

namespace tickwork {

namespace {

bool isDigit(int key)
{
    return key >= '0' && key <= '9';
}

std::optional<Key> steeringKey(int key)
{
    static const std::map<int, Key> named{{Qt::Key_Left, Key::Left},
                                          {Qt::Key_Right, Key::Right},
                                          {Qt::Key_Up, Key::Up},
                                          {Qt::Key_Down, Key::Down},
                                          {Qt::Key_Return, Key::Enter},
                                          {Qt::Key_Enter, Key::Enter},
                                          {Qt::Key_Backspace, Key::Backspace},
                                          {Qt::Key_Shift, Key::Shift},
                                          {Qt::Key_Control, Key::Control},
                                          {Qt::Key_PageUp, Key::PageUp},
                                          {Qt::Key_PageDown, Key::PageDown},
                                          {Qt::Key_Home, Key::Home},
                                          {Qt::Key_End, Key::End},
                                          {Qt::Key_Delete, Key::Delete}};
    if (const auto found = named.find(key); found != named.end())
        return found->second;
    const bool isAscii = key == ' ' || (key >= '+' && key <= '.') || isDigit(key) || (key >= 'A' && key <= 'Z');
    return isAscii ? std::optional(static_cast<Key>(key)) : std::nullopt;
}

std::optional<Key> otherKey(int key)
{
    static const std::map<int, Key> named{
        {Qt::Key_Insert, Key::Insert}, {Qt::Key_Alt, Key::Alt},      {Qt::Key_Meta, Key::Meta},
        {Qt::Key_Super_L, Key::Meta},  {Qt::Key_Super_R, Key::Meta}, {Qt::Key_CapsLock, Key::CapsLock},
        {Qt::Key_Pause, Key::Pause},   {Qt::Key_Menu, Key::Menu},    {Qt::Key_Escape, Key::Escape},
        {Qt::Key_Tab, Key::Tab},       {Qt::Key_Backtab, Key::Tab}};
    if (const auto found = named.find(key); found != named.end())
        return found->second;
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return static_cast<Key>(static_cast<int>(Key::F1) + key - Qt::Key_F1);
    const bool isSign =
        key < 128 && std::string_view("'/;[\\]`").find(static_cast<char>(key)) != std::string_view::npos;
    return isSign ? std::optional(static_cast<Key>(key)) : std::nullopt;
}

} // namespace

std::optional<GameKey> gameKeyOf(const QKeyEvent& event, bool byPlace)
{
    const char place = os::usKeyAt(event);
    // The digit row always gives digits, though a French 6 types - and a Czech 1 types +.
    const bool isSignOnDigit = isDigit(place) && event.key() < '0';
    const std::array<int, 2> names{(byPlace && place != '\0') || isSignOnDigit ? place : event.key(), place};
    // A steering key's place counts before another's name: on a French keyboard, the key that types ; is Comma.
    for (const auto lookUp : {steeringKey, otherKey}) {
        for (const int name : names) {
            if (const std::optional<Key> key = lookUp(name))
                return GameKey{*key, lookUp == steeringKey};
        }
    }
    return std::nullopt;
}

std::optional<Key> keypadKeyOf(const QKeyEvent& event)
{
    if (!event.modifiers().testFlag(Qt::KeypadModifier))
        return std::nullopt;
    // Both rows are in the order of `Key`, from Keypad0.
    constexpr std::array withNumLock{Qt::Key_0,     Qt::Key_1,        Qt::Key_2,      Qt::Key_3,
                                     Qt::Key_4,     Qt::Key_5,        Qt::Key_6,      Qt::Key_7,
                                     Qt::Key_8,     Qt::Key_9,        Qt::Key_Period, Qt::Key_Plus,
                                     Qt::Key_Minus, Qt::Key_Asterisk, Qt::Key_Slash,  Qt::Key_Enter};
    constexpr std::array without{Qt::Key_Insert, Qt::Key_End,    Qt::Key_Down,  Qt::Key_PageDown,
                                 Qt::Key_Left,   Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home,
                                 Qt::Key_Up,     Qt::Key_PageUp, Qt::Key_Delete};
    const auto placeIn = [&](const auto& row) -> std::optional<Key> {
        const auto found =
            std::find(row.begin(), row.end(), event.key() == Qt::Key_Comma ? Qt::Key_Period : event.key());
        if (found == row.end())
            return std::nullopt;
        return static_cast<Key>(static_cast<int>(Key::Keypad0) + (found - row.begin()));
    };
    // macOS has no Num Lock, and counts the ordinary arrows as part of the keypad.
    const std::optional<Key> key = placeIn(withNumLock);
    return key || os::isOnMacOs() ? key : placeIn(without);
}

KeyLabels readKeyLabels()
{
    KeyLabels labels;
    for (const auto& [place, typed] : os::keyboardLayout()) {
        const char32_t printed = QChar::toUpper(typed);
        // A digit is printed on its key even where it takes Shift, and + is the name of the key that types =.
        const bool hasItsName =
            printed == static_cast<char32_t>(place) || isDigit(place) || (place == '+' && typed == '=');
        if (!hasItsName && QChar::isPrint(printed) && !QChar::isSpace(printed))
            labels.add(static_cast<Key>(place), QString::fromUcs4(&printed, 1).toStdString());
    }
    return labels;
}

} // namespace tickwork
