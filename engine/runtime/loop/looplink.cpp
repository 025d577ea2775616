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
} // namespace

void LoopLink::post(std::uint64_t number, Command command)
{
    {
        const auto commands = m_commands.lock();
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

bool LoopLink::makeRoomFor(const OwnedMessage& message)
{
    if (m_messageBytes + bytesOf(message) > mostWaitingBytes)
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
