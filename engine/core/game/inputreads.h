#pragma once

#include <tickwork/input.h>

namespace tickwork {

/// Which parts of its input a game has asked for so far. It must outlive every Input that it listens to.
class InputReads {
public:
    void listenTo(Input& input) { input.m_reads = m_reads.data(); }

    /// Of the game on this thread. It is known with nobody listening.
    static bool hasReadEnter() { return Input::s_hasReadEnter; }

    bool has(Key key) const
    {
        const bool isButton = key >= Key::MouseLeft && key <= Key::MouseMiddle;
        return m_reads[static_cast<std::size_t>(key)] || (isButton && m_reads[Input::ClicksRead]);
    }
    bool has(Axis axis) const { return m_reads[Input::FirstAxisRead + static_cast<std::size_t>(axis)]; }
    bool hasPointer() const { return m_reads[Input::PointerRead] || m_reads[Input::ClicksRead]; }
    bool hasWheel() const { return m_reads[Input::WheelRead]; }

    bool operator==(const InputReads&) const = default;

private:
    std::array<bool, Input::ReadCount> m_reads{};
};

} // namespace tickwork
