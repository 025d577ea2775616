#pragma once

#include "inputscript.h"

#include <atomic>

namespace tickwork {

/// The ways in which a game can fail. A board can also say that it has not, or that the child could not run it at all.
enum class Fate { Running, Passed, Unplayable, Exception, Crash, Hang, NotANumber, Condition, Exit };

/// One generated input. Moves form a tree, and the path from its root to any move is a run's whole input.
struct Move {
    enum class Kind : std::uint8_t { Press, Release, Click, Pointer, Wheel, Axis, Action };

    std::variant<Event, OwnedMessage> what(const GameInfo& game) const
    {
        switch (kind) {
        case Kind::Press:
        case Kind::Release:
            return Event(KeyEvent{static_cast<Key>(code), kind == Kind::Press});
        case Kind::Click:
            return Event(Click{static_cast<Key>(code), value, ray});
        case Kind::Pointer:
            return Event(PointerEvent{value, delta});
        case Kind::Wheel:
            return Event(WheelEvent{value.x});
        case Kind::Axis:
            return Event(AxisEvent{static_cast<Axis>(code), value.x});
        case Kind::Action:
            break;
        }
        return OwnedMessage{game.parameters.at(code).name, {}};
    }

    Kind kind{};
    std::uint16_t code = 0; ///< A Key, an Axis, or a parameter's place.
    glm::vec2 value{0};
    glm::vec2 delta{0};
    Ray ray{};
    std::int64_t tick = 0;
    /// The move before it. The first place in `Board::moves` stands for none.
    std::uint32_t parent = 0;
};

/// What a child process is doing, in a file that both it and its parent have mapped into memory. The child writes each
/// move here before the game gets it, so a crash or a hang loses nothing. All zeros is a valid start.
struct Board {
    /// The path that ends at a move, first move first.
    std::vector<const Move*> pathTo(std::uint32_t last, std::int64_t afterTick = 0) const
    {
        std::vector<const Move*> path;
        // A game that writes to wild addresses could reach this memory too.
        for (std::size_t limit = moves.size(); last != 0 && last < limit && moves[last].tick > afterTick;
             last = moves[last].parent) {
            path.push_back(&moves[last]);
            limit = last;
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    std::atomic<Fate> fate;
    /// The tick that is being run, and the last move of the run that it belongs to.
    std::atomic<std::int64_t> tick;
    std::atomic<std::uint32_t> lastMove;
    /// During `receive`, the message's number among those before that tick; otherwise 0.
    std::atomic<std::size_t> message;
    /// Goes up whenever a call into the game begins or ends.
    std::atomic<std::uint64_t> calls;
    std::atomic<std::int64_t> ticksTried;
    /// A bit for each condition whose value the game has watched.
    std::atomic<std::uint64_t> conditionsSeen;
    std::atomic<bool> hasHiddenState;
    std::atomic<bool> calledExit;
    /// Texts that end in a zero: the game's present call, if any, and more about its fate.
    std::array<char, 32> call;
    std::array<char, 512> detail;

    std::array<Move, 1 << 19> moves;
    std::array<std::uint32_t, 1 << 20> hashes;
};

} // namespace tickwork
