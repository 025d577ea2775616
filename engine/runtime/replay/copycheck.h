#pragma once

#include "replaycursor.h"

namespace tickwork {

/// A way in which a game's copy is not the independent twin that `describeCopyableGame` promises.
struct CopyFault {
    Q_DECLARE_TR_FUNCTIONS(CopyFault)

public:
    enum class Kind {
        /// Running the copy changed the original.
        SharesState,
        /// Running the original changed the copy, but not the other way round.
        PointsIntoOriginal,
        /// Copies agree with each other, but not with the original.
        ForgetsState,
        /// It went another way than the original, and nothing tells which of those is why.
        Differs,
        /// It threw where the original did not.
        Throws
    };

    QString text() const;

    Kind kind;
    /// When the copy was made.
    std::int64_t tick;
};

/// Finds out whether a game can be copied, by going on from the original and from its copies, and comparing them.
/// Calls throw a GameError for what the original throws.
class CopyCheck {
public:
    /// The game must show the same scene whenever it is rendered at one tick.
    explicit CopyCheck(ReplayCursor& replay) : m_replay(replay) {}

    /// Moves the cursor on by this many ticks, unless it finds a fault, which may leave its game damaged. Otherwise a
    /// copy takes that game's place, so that later scenes show a fault that is slow to appear.
    std::optional<CopyFault> run(std::int64_t ticks);

    /// The same, a few times over, on a game of its own that plays up to `ticks` of a recording. It stops early if that
    /// is slow. It throws nothing: what goes wrong with the original is no fault of a copy.
    static std::optional<CopyFault> trial(const std::shared_ptr<Recording>& recording, std::int64_t ticks);

private:
    std::optional<CopyFault::Kind> compare(GameSession& first, GameSession& second, std::int64_t ticks);
    std::uint64_t look(const GameSession& session);
    /// One hash of all the scenes on the way.
    std::uint64_t play(GameSession& session, std::int64_t ticks);

    ReplayCursor& m_replay;
    Scene m_scene;
};

} // namespace tickwork
