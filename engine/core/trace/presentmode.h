#pragma once

#include <cstdint>

namespace tickwork {

/// The way by which Windows brings a program's frames to the screen. The numbers are those in CapFrameX's records.
enum class PresentMode : std::uint8_t {
    Unknown,
    LegacyFlip,
    LegacyCopy,
    IndependentFlip,
    ComposedFlip,
    GpuCopy,
    CpuCopy,
    CompositionAtlas,
    OverlayFlip,
    Count
};

/// As PresentMon writes it.
const char* nameOf(PresentMode mode);

/// Each frame is copied before the desktop's compositor gets it.
inline bool isCopiedToDesktop(PresentMode mode)
{
    return mode == PresentMode::GpuCopy || mode == PresentMode::CpuCopy;
}

/// The desktop's compositor shows the frames.
inline bool isComposed(PresentMode mode)
{
    return isCopiedToDesktop(mode) || mode == PresentMode::ComposedFlip || mode == PresentMode::CompositionAtlas;
}

} // namespace tickwork
