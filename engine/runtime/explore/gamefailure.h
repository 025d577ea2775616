#pragma once

#include "gamesession.h"
#include "sharedstate.h"

#include <QCoreApplication>

namespace tickwork {

/// How a worker's task ended, if it did not pass.
struct GameFailure {
    Q_DECLARE_TR_FUNCTIONS(GameFailure)

public:
    /// Whether it is the same bug: of one kind, in one place, with one message. Numbers in an exception's message do
    /// not count, since they are often ticks or indices.
    bool isLike(const GameFailure& other) const;
    QString text() const;
    /// As in JSON.
    QString kindName() const;
    /// Whether it ends the process.
    bool isFatal() const { return kind == TaskStatus::Crash || kind == TaskStatus::Exit; }
    GamePosition position() const { return {message > 0 ? tick - 1 : tick, message, call == "cleanup()"}; }

    TaskStatus kind{};
    std::int64_t tick = 0;
    /// These four are as in SharedState.
    QString call{};
    QString detail{};
    std::size_t message = 0;
    std::uint64_t stackHash = 0;
};

} // namespace tickwork
