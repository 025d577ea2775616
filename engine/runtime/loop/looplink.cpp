#include "looplink.h"

namespace tickwork {

namespace {
/// Only a game that has hung for minutes lets this many wait. Further input to it is dropped.
constexpr std::size_t mostWaitingInputs = 100'000;

template <typename Named>
std::size_t bytesOf(const Named& named)
{
    return sizeof(LoopLink::Numbered) + named.name.size() + named.bytes.size();
}

/// Empty if the command neither pauses nor resumes.
std::optional<bool> leavesPaused(const Command& asked)
{
    if (const auto* takeOver = std::get_if<command::TakeOver>(&asked))
        return takeOver->staysPaused;
    if (std::holds_alternative<command::Resume>(asked))
        return false;
    if (std::holds_alternative<command::Pause>(asked) || std::holds_alternative<command::Step>(asked) ||
        std::holds_alternative<command::Seek>(asked) || std::holds_alternative<command::Verify>(asked))
        return true;
    return std::nullopt;
}
} // namespace

bool LoopLink::offer(command::Send send)
{
    const LoopStatus now = status();
    {
        const auto commands = m_commands.lock();
        const bool isPaused = now.applied == m_lastNumber ? now.isPaused : m_isAskedToPause;
        const bool hasStarted = now.applied && (m_isAskedToStart || !now.isHeld);
        if (!hasStarted || now.hasEnded || m_stopRequested || now.isReplaying || isPaused ||
            !makeRoomFor(send.message, mostStreamedBytes))
            return false;
        // It gets no number of its own, since nobody waits for it.
        commands->push_back({m_lastNumber, std::move(send)});
    }
    m_waiter.wake();
    return true;
}

void LoopLink::post(std::uint64_t number, Command command)
{
    {
        const auto commands = m_commands.lock();
        m_lastNumber = number;
        m_isAskedToStart = m_isAskedToStart || std::holds_alternative<command::StartClock>(command);
        m_isAskedToPause = leavesPaused(command).value_or(m_isAskedToPause);
        if (!std::holds_alternative<command::Input>(command) || ++m_waitingInputs <= mostWaitingInputs)
            commands->push_back({number, std::move(command)});
    }
    m_waiter.wake();
}

void LoopLink::requestStop()
{
    m_stopRequested = true;
    m_commands.with([&](auto& commands) { commands.clear(); });
    m_waiter.wake();
}

void LoopLink::fetch(std::deque<Numbered>& commands)
{
    const auto posted = m_commands.lock();
    std::move(posted->begin(), posted->end(), std::back_inserter(commands));
    posted->clear();
    m_waitingInputs = 0;
}

void LoopLink::warn(const QString& warning)
{
    m_warnings.with([&](auto& warnings) { warnings.push_back(warning); });
    ring();
}

bool LoopLink::makeRoomFor(const OwnedMessage& message, std::size_t limit)
{
    if (m_messageBytes + bytesOf(message) > limit)
        return false;
    m_messageBytes += bytesOf(message);
    return true;
}

void LoopLink::freeRoomOf(const OwnedMessage& message)
{
    m_messageBytes -= bytesOf(message);
}

void LoopLink::putOut(std::int64_t tick, TickOutput& output)
{
    if (output.effects.empty() && output.stored.empty())
        return;
    {
        const auto waiting = m_output.lock();
        for (Effect& effect : output.effects) {
            waiting->effectBytes += bytesOf(effect);
            if (waiting->effectBytes <= mostWaitingBytes)
                waiting->effects.emplace_back(tick, std::move(effect));
            else
                ++waiting->droppedEffects;
        }
        for (const auto& [name, value] : output.stored)
            waiting->stored[name] = value;
    }
    m_outputBell.ring();
}

void LoopLink::publish(std::shared_ptr<const std::any> value)
{
    const bool isNew = value != nullptr;
    if (!m_published.exchange(std::move(value)) && !isNew)
        return;
    m_output.with([&](auto& output) { output.isPublishedNew = true; });
    m_outputBell.ring();
}

} // namespace tickwork
