#include "copycheck.h"

#include "crashreport.h"
#include "hasher.h"
#include "timer.h"
#include "usererror.h"

#include <QScopeGuard>

namespace tickwork {

QString CopyFault::text() const
{
    QString what;
    switch (kind) {
    case Kind::SharesState:
        what = tr("The game's copy shares state with the original: running a copy from tick %1 changed the original. "
                  "Look for a pointer, a shared_ptr or a static.");
        break;
    case Kind::PointsIntoOriginal:
        what = tr("The game's copy points into the original: a copy from tick %1 changed when the original ran. Look "
                  "for a pointer, a reference or a lambda that captures this.");
        break;
    case Kind::ForgetsState:
        what = tr("The game's copy forgets some state: a copy from tick %1 does not go on as the original does. Look "
                  "for a member that its copy constructor leaves out.");
        break;
    case Kind::Differs:
        what = tr("The game's copy from tick %1 went another way than the original. It shares state with the "
                  "original, points into it or forgets some, or the game depends on something outside its ticks.");
        break;
    case Kind::Throws:
        what = tr("The game's copy from tick %1 threw an exception where the original did not. Look for a member that "
                  "its copy constructor leaves out.");
        break;
    }
    return what.arg(tick);
}

std::uint64_t CopyCheck::look(const GameSession& session)
{
    session.render(m_scene);
    return m_replay.comparer().hash(session.tick(), m_scene);
}

std::uint64_t CopyCheck::play(GameSession& session, std::int64_t ticks)
{
    std::uint64_t all = 0;
    for (; ticks > 0; --ticks) {
        m_replay.step(session);
        const std::array scene{look(session)};
        all = hashValues(std::span<const std::uint64_t>(scene), all);
    }
    return all;
}

std::optional<CopyFault::Kind> CopyCheck::compare(GameSession& first, GameSession& second, std::int64_t ticks)
{
    using Kind = CopyFault::Kind;
    GameSession& original = m_replay.session();
    const std::uint64_t start = look(original);
    std::optional<std::uint64_t> firstWay;
    try {
        if (look(first) != start)
            return Kind::ForgetsState;
        firstWay = play(first, ticks);
    } catch (const GameError&) {
        // The original may throw there too.
    }
    if (look(original) != start)
        return Kind::SharesState;
    try {
        const std::uint64_t originalWay = play(original, ticks);
        if (!firstWay)
            return Kind::Throws;
        if (look(second) != start)
            return Kind::PointsIntoOriginal;
        if (firstWay == originalWay)
            return std::nullopt;
        return firstWay == play(second, ticks) ? Kind::ForgetsState : Kind::Differs;
    } catch (const GameError&) {
        if (!firstWay)
            throw;
        return Kind::Differs;
    }
}

std::optional<CopyFault> CopyCheck::run(std::int64_t ticks)
{
    const CrashReport::OtherRun check(CrashReport::OtherRun::CopyCheck);
    const std::int64_t tick = m_replay.tick();
    GameSession first = m_replay.session().copy();
    GameSession second = m_replay.session().copy();
    QScopeGuard leak([&] {
        first.leak();
        second.leak();
    });
    if (const std::optional<CopyFault::Kind> kind = compare(first, second, ticks))
        return CopyFault{*kind, tick};
    leak.dismiss();
    m_replay.session() = std::move(first);
    return std::nullopt;
}

std::optional<CopyFault> CopyCheck::trial(const std::shared_ptr<Recording>& recording, std::int64_t ticks)
{
    constexpr std::int64_t stretch = 16;
    constexpr Nanos patience = 30ms;
    const CrashReport::OtherRun check(CrashReport::OtherRun::CopyCheck);
    try {
        ReplayCursor replay(recording);
        CopyCheck copies(replay);
        // A copy of a game that has not begun may have nothing to forget.
        replay.step();
        std::optional<CopyFault> fault;
        if (copies.look(replay.session()) != copies.look(replay.session()))
            ticks = 0;
        const WallTime end = Timer::now() + patience;
        for (std::int64_t length = 1; !fault && replay.tick() < ticks && (length == 1 || Timer::now() < end);
             length = std::min(2 * length, stretch))
            fault = copies.run(std::min(length, ticks - replay.tick()));
        // The copies have been leaked, so this frees nothing twice.
        replay.finish();
        return fault;
    } catch (const GameError&) {
        return std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

} // namespace tickwork
