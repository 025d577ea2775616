#include "reproducer.h"

#include "shrinker.h"
#include "timer.h"
#include "usererror.h"

namespace tickwork {

std::optional<GameFailure> Reproducer::play(Recording& recording, Nanos repeatFor)
{
    m_process.play(recording, repeatFor);
    while (m_process.isBusy(20ms)) {
        if (!m_goOn()) {
            m_process.end();
            return std::nullopt;
        }
    }
    std::optional<GameFailure> failure = m_process.failure();
    // With all the memory to itself, a game has no excuse, unless it cannot even start.
    if (failure && failure->kind == TaskStatus::OutOfMemory && failure->tick > 0)
        failure = {TaskStatus::Leak, failure->tick};
    return failure;
}

std::optional<GameFailure> Reproducer::playAfresh(Recording& recording, Nanos repeatFor)
{
    constexpr std::size_t mostKills = 3;
    std::vector<GameFailure> kills;
    while (kills.size() < mostKills) {
        m_process.end();
        const std::optional<GameFailure> failure = play(recording, repeatFor);
        if (failure && failure->kind == TaskStatus::OutOfMemory)
            throw NoVerdictError(tr("The game needs more than the %1 MB of memory that a search may take.")
                                     .arg(GameProcess::memoryBound() >> 20));
        if (!failure || failure->kind != TaskStatus::Killed)
            return failure;
        kills.push_back(*failure);
    }
    // Nobody outside would hit the same call each time.
    GameFailure last = kills.back();
    const auto isSame = [&](const GameFailure& kill) { return kill.tick == last.tick && kill.call == last.call; };
    if (last.call.isEmpty() || !std::all_of(kills.begin(), kills.end(), isSame))
        throw NoVerdictError(last.text());
    last.kind = TaskStatus::Crash;
    return last;
}

std::optional<GameFailure> Reproducer::confirm(const InputScript& script, Nanos repeatFor)
{
    const std::shared_ptr<Recording> recording = script.record();
    const std::optional<GameFailure> failure = playAfresh(*recording, {});
    if (failure || repeatFor == 0ns || !m_goOn())
        return failure;
    std::optional<GameFailure> repeated = playAfresh(*recording, repeatFor);
    if (repeated && repeated->tick == 0 && repeated->kind != TaskStatus::Leak)
        throw NoVerdictError(tr("The game starts only once in a process, and a search must start it again and again.") +
                             ' ' + repeated->text());
    return repeated;
}

void Reproducer::shrink(SearchResult& result, Nanos duration)
{
    const GameFailure first = result.failure.value();
    result.script.endAt(first.tick);
    const InputScript whole = result.script;
    const bool leaksByRun = first.kind == TaskStatus::Leak && !first.detail.isEmpty();
    const Nanos repeatFor = leaksByRun ? 300ms : 0ms;
    const auto trial = [&](const InputScript& script) -> std::optional<std::int64_t> {
        const std::optional<GameFailure> failure = play(*script.record(), repeatFor);
        if (!failure || !failure->isLike(first))
            return std::nullopt;
        result.failure = failure;
        result.script = script;
        result.script.endAt(failure->tick);
        return failure->tick;
    };
    const WallTime end = Timer::now() + duration;
    // To fill all memory again for each trial would take too long.
    if (first.kind != TaskStatus::Leak || leaksByRun)
        Shrinker::shrink(whole, trial, [&] { return m_goOn() && Timer::now() < end; });
    result.recording = recordWithHashes(result.script, *result.failure);
    if (first.kind == TaskStatus::Leak)
        return;

    const std::optional<GameFailure> again = m_goOn() ? playAfresh(*result.recording, {}) : std::nullopt;
    const bool recurs = again && again->isLike(first) && again->tick == result.script.length;
    result.hasHiddenState = result.hasHiddenState || (m_goOn() && (!recurs || state().divergedAt != 0));
    if (m_goOn() && !recurs) {
        // The short one may have failed only because of what earlier games had left in their process.
        result.failure = first;
        result.script = whole;
        result.recording = recordWithHashes(whole, first);
    }
}

std::shared_ptr<Recording> Reproducer::recordWithHashes(const InputScript& script, const GameFailure& failure)
{
    // Even after an interruption, the best so far should have its hashes.
    const WallTime end = Timer::now() + 5s;
    std::shared_ptr<Recording> recording = script.record();
    std::optional<GamePosition> stop;
    if (failure.isFatal() || failure.kind == TaskStatus::Hang ||
        (failure.kind == TaskStatus::Leak && failure.detail.isEmpty()))
        stop = failure.position();
    // A game that is not deterministic may die earlier this time.
    for (; stop != GamePosition{}; stop = {stop.value_or(GamePosition{script.length}).tick / 2}) {
        m_process.end();
        m_process.hash(*recording, stop);
        bool isBusy = true;
        while (isBusy && (m_goOn() || Timer::now() < end))
            isBusy = m_process.isBusy(20ms);
        if (!isBusy && !m_process.failure())
            recording = m_process.hashed(*script.game);
        if (isBusy || !m_process.failure())
            break;
    }
    m_process.end();
    recording->setCrash(failure.isFatal() ? std::optional(failure.position()) : std::nullopt);
    return recording;
}

} // namespace tickwork
