#include "keyposition.h"

#include <qt_windows.h>

namespace tickwork::os {

std::map<char, char32_t> keyboardLayout()
{
    // From Windows 10 1607 on, this flag leaves an accent that the user has just typed alone.
    constexpr UINT keepsState = 4;
    const std::array<BYTE, 256> noModifiers{};
    std::map<char, char32_t> layout;
    for (UINT place = 0; place < usKeys.size(); ++place) {
        std::array<wchar_t, 4> typed{};
        if (usKeys[place] != ' ' && ToUnicode(MapVirtualKeyW(place, MAPVK_VSC_TO_VK), place, noModifiers.data(),
                                              typed.data(), typed.size(), keepsState) != 0)
            layout[usKeys[place]] = typed[0];
    }
    return layout;
}

} // namespace tickwork::os
