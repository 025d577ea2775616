#include "run.h"

#include "gameloop.h"

#include <QDeadlineTimer>
#include <QThread>

namespace tickwork {

Run::Run(Rate rate, const Doorbell::Button& changed, const Doorbell::Button& output)
    : m_link(std::make_shared<LoopLink>(changed, output)),
      m_frames(
          std::make_shared<FrameSource>([changed] { changed.ring(); }, [link = m_link] { link->waiter().wake(); })),
      m_askedRate(rate)
{
}

void Run::launch(std::shared_ptr<Recording> recording, bool isReplay, std::shared_ptr<ValueQueue> values,
                 const RunLimit& limit, Nanos longestHold)
{
    const LoopStart start{m_link,   m_frames, m_probe,    std::move(values), RecordingWriter(std::move(recording)),
                          isReplay, limit,    longestHold};
    m_thread.emplace(QStringLiteral("GAME_LOOP_THREAD"), [start] { GameLoop(start).run(); });
}

bool Run::end()
{
    m_isOpen = false;
    if (!m_thread)
        return true;
    m_link->requestStop();
    const bool ended = m_thread->waitFor(m_hangWatch.isHung() ? Nanos(100ms) : HangWatch::patience);
    m_thread.reset();
    return ended;
}

void Run::post(Command command)
{
    if (std::holds_alternative<command::TakeOver>(command))
        m_repeat.reset();
    if (m_isOpen)
        m_link->post(++m_lastCommand, std::move(command));
}

// These two take their place in the order, but get no number of their own, since nobody waits for them.

void Run::sendInput(const Event& event, WallTime stamp)
{
    if (!m_thread)
        return;
    m_sent.note(event);
    m_link->post(m_lastCommand, command::Input{{stamp, event}});
}

void Run::startClock()
{
    if (!std::exchange(m_clockStarted, true))
        m_link->post(m_lastCommand, command::StartClock{});
}

void Run::sendHeld(const HeldInput& held)
{
    for (const Event& event : held.changesFrom(m_sent))
        sendInput(event, {});
}

void Run::seek(std::int64_t tick, std::int64_t length)
{
    post(command::Seek{tick});
    m_askedSeek = std::clamp<std::int64_t>(tick, 0, length);
}

void Run::cancelSeek()
{
    post(command::CancelSeek{});
    m_askedSeek.reset();
}

std::optional<std::int64_t> Run::seekTarget() const
{
    if (!m_isOpen)
        return std::nullopt;
    const LoopStatus status = m_link->status();
    return m_askedSeek && !hasCaughtUp(status.applied) ? m_askedSeek : status.seekTarget;
}

void Run::setRepeat(std::optional<Stretch> stretch)
{
    m_repeat = stretch && stretch->from < stretch->to ? stretch : std::nullopt;
    post(command::Repeat{m_repeat});
}

void Run::askForRate(Rate rate)
{
    // The loop would refuse it too, and has the last word if it has not caught up yet.
    const LoopStatus status = m_link->status();
    if (rate == this->rate() || (m_thread && status.isReplaying && hasCaughtUp(status.applied)))
        return;
    m_askedRate = rate;
    post(command::SetRate{rate});
}

void Run::awaitCommands() const
{
    for (const QDeadlineTimer end(HangWatch::patience); m_thread && !m_hangWatch.isHung() && !end.hasExpired();
         QThread::msleep(1)) {
        if (const LoopStatus status = m_link->status(); status.hasEnded || hasCaughtUp(status.applied))
            return;
    }
}

bool Run::adopt(const LoopStatus& status)
{
    if (!hasCaughtUp(status.applied))
        return false;
    m_inForce = status.inForce;
    m_askedRate.reset();
    m_askedSeek.reset();
    return true;
}

const char* Run::lookForHang(Nanos sinceLastLook)
{
    const char* call = m_probe->currentCall();
    return m_hangWatch.look(sinceLastLook, call != nullptr, m_probe->callCount()) ? call : nullptr;
}

} // namespace tickwork
