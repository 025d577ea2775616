#include "looplink.h"

namespace tickwork {

namespace {
/// Only a game that has hung for minutes lets this many wait. Further input to it is dropped.
constexpr std::size_t mostWaitingCommands = 100'000;
} // namespace

void LoopLink::post(std::uint64_t number, Command command)
{
    {
        const auto commands = m_commands.lock();
        if (commands->size() < mostWaitingCommands || !std::holds_alternative<command::Input>(command))
            commands->push_back({number, std::move(command)});
    }
    m_waiter.wake();
}

void LoopLink::requestStop()
{
    m_stopRequested = true;
    m_commands.lock()->clear();
    m_waiter.wake();
}

void LoopLink::fetch(std::deque<Numbered>& commands)
{
    const auto posted = m_commands.lock();
    std::move(posted->begin(), posted->end(), std::back_inserter(commands));
    posted->clear();
}

void LoopLink::warn(const QString& warning)
{
    m_warnings.lock()->push_back(warning);
    ring();
}

} // namespace tickwork
