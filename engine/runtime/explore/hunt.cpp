#include "hunt.h"

#include "condition.h"
#include "shrinker.h"
#include "timer.h"
#include "usererror.h"

#include <QThread>

namespace tickwork {

Hunt::Hunt(QStringList conditions, std::function<bool(const Progress&)> goOn)
    : m_conditions(std::move(conditions)), m_goOn(std::move(goOn)), m_start(Timer::now())
{
    if (m_conditions.size() > mostConditions)
        throw UsageError(tr("There can be at most %1 conditions.").arg(mostConditions));
    m_processes.emplace_back(m_conditions);
}

bool Hunt::goOn()
{
    m_result.elapsed = Timer::now() - m_start;
    m_result.ticksTried = 0;
    for (const GameProcess& process : m_processes)
        m_result.ticksTried += process.board().ticksTried;
    m_isStopped = m_isStopped || !m_goOn({m_result.elapsed, m_result.ticksTried, m_eventsLeft});
    return !m_isStopped;
}

std::optional<GameFailure> Hunt::play(const InputScript& script, bool isConfirmation)
{
    GameProcess& process = m_processes.front();
    if (isConfirmation)
        process.end();
    process.play(script, isConfirmation);
    while (process.isBusy(20ms)) {
        if (!goOn()) {
            process.end();
            return std::nullopt;
        }
    }
    return process.failure();
}

/// A misspelt name must not pass for a sound game.
void Hunt::checkConditionsWereSeen() const
{
    for (int i = 0; i < m_conditions.size() && !m_isStopped; ++i) {
        const auto hasSeen = [i](const GameProcess& process) { return (process.board().conditionsSeen >> i & 1) != 0; };
        if (std::none_of(m_processes.begin(), m_processes.end(), hasSeen))
            throw UsageError(tr("The game never watched a value named \"%1\".").arg(Condition(m_conditions[i]).name));
    }
}

void Hunt::keep(InputScript script, const GameFailure& failure)
{
    script.endAt(failure.tick);
    m_eventsLeft = script.steps.size();
    m_result.failure = failure;
    m_result.script = std::move(script);
}

void Hunt::shrinkResult(Nanos duration)
{
    const GameFailure first = m_result.failure.value();
    const InputScript whole = m_result.script;
    const auto trial = [&](const InputScript& script) -> std::optional<std::int64_t> {
        const std::optional<GameFailure> failure = play(script, false);
        if (!failure || !failure->isLike(first))
            return std::nullopt;
        keep(script, *failure);
        return failure->tick;
    };
    const WallTime end = Timer::now() + duration;
    const InputScript shortest = Shrinker::shrink(whole, trial, [&] { return goOn() && Timer::now() < end; });

    const std::optional<GameFailure> again = m_isStopped ? std::nullopt : play(shortest, true);
    if (again && again->isLike(first) && again->tick == shortest.length) {
        m_result.failure = again;
        const std::span<const std::uint32_t> hashes = m_processes.front().board().hashes;
        const auto passed = static_cast<std::size_t>(std::max<std::int64_t>(again->tick - 1, 0));
        m_result.recording = shortest.record(hashes.first(std::min(passed, hashes.size())));
    } else if (!m_isStopped) {
        // The short one failed only because of what earlier games had left in their process.
        m_result.hasHiddenState = true;
        keep(whole, first);
    }
}

Hunt::Result Hunt::finish()
{
    goOn();
    if (!m_result.failure) {
        checkConditionsWereSeen();
        return m_result;
    }
    if (!m_result.recording)
        m_result.recording = m_result.script.record();
    if (m_result.failure->isFatal())
        m_result.recording->setCrash(m_result.failure->position());
    return m_result;
}

Hunt::Result Hunt::explore(const InputScript& base, std::uint64_t seed, Nanos duration)
{
    while (std::ssize(m_processes) < QThread::idealThreadCount())
        m_processes.emplace_back(m_conditions);
    Random seeds(seed);
    for (GameProcess& process : m_processes)
        process.search(base, seeds.next());
    auto finder = m_processes.end();
    while (finder == m_processes.end() && goOn() && m_result.elapsed < duration)
        finder =
            std::find_if(m_processes.begin(), m_processes.end(), [](GameProcess& each) { return !each.isBusy(10ms); });
    for (GameProcess& process : m_processes) {
        process.end();
        m_result.hasHiddenState = m_result.hasHiddenState || process.board().hasHiddenState;
    }
    if (finder == m_processes.end())
        return finish();

    InputScript found = base;
    for (const Move* move : finder->board().pathTo(finder->board().lastMove))
        found.steps.push_back({move->tick, move->what(*base.game)});
    const GameFailure failure = finder->failure().value();
    keep(found, failure);
    if (const std::optional<GameFailure> again = play(m_result.script, true); again && again->isLike(failure)) {
        keep(found, *again);
        shrinkResult(usualShrinking);
    } else if (!m_isStopped) {
        m_result.hasHiddenState = true;
    }
    return finish();
}

Hunt::Result Hunt::shrink(const InputScript& script, Nanos duration)
{
    if (const std::optional<GameFailure> failure = play(script, true)) {
        keep(script, *failure);
        shrinkResult(duration);
    }
    return finish();
}

QStringList Hunt::Result::inWords() const
{
    constexpr int mostLines = 30;
    QStringList lines;
    if (failure) {
        const QStringList inputs = script.inWords();
        lines << failure->text() << (inputs.isEmpty() ? tr("That needs no input.") : tr("To get there:"));
        for (const QString& input : inputs.mid(0, mostLines))
            lines << "  " + input;
        if (inputs.size() > mostLines)
            lines << "  " + tr("and %1 more").arg(inputs.size() - mostLines);
    } else {
        lines << tr("No failure was found in %1 ticks.").arg(ticksTried);
    }
    if (hasHiddenState)
        lines << tr(
            "The game is not deterministic: the same input gave two different runs, so a failure may not happen "
            "again. Look for a static, rand(), a clock, or something that its copies share.");
    return lines;
}

} // namespace tickwork
