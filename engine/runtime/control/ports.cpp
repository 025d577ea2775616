#include "enginecontrol.h"
#include "portsof.h"

namespace tickwork {

Ports portsOf(GameEngine& engine)
{
    EngineControl& control = EngineControl::of(engine);
    return {control.gamePort, control.framePort, control.meter, control.recordingPort};
}

const GameEngine& GamePort::engine() const
{
    return m_control.engine;
}

void GamePort::change(const std::function<void(GameEngine&)>& calls)
{
    m_control.announcer.holdDuring([&] { calls(m_control.engine); });
}

void GamePort::warn(const QString& message)
{
    m_control.announcer.warning(message);
}

const QString& GamePort::problem() const
{
    return m_control.run().problem;
}

bool GamePort::isGivenUp() const
{
    return m_control.run().hangWatch().isGivenUp();
}

void GamePort::setLimit(const RunLimit& limit)
{
    m_control.next.limit = limit;
}

void GamePort::collectValuesIn(std::shared_ptr<ValueTable> table)
{
    m_control.run().values = std::move(table);
}

void GamePort::addTickHitch(Nanos length)
{
    m_control.run().post(command::Hitch{length});
}

const std::vector<ParameterValue>& GamePort::parameterValues() const
{
    return m_control.parameters.values();
}

bool GamePort::isLoadingFile() const
{
    return m_control.parameters.isLoading();
}

void GamePort::setFile(const QString& name, const std::shared_ptr<const LoadedFile>& file)
{
    m_control.parameters.setFile(name, file);
}

std::shared_ptr<FrameSource> FramePort::source() const
{
    return m_control.run().frames();
}

void FramePort::sendInput(const Event& event, WallTime stamp)
{
    m_control.run().sendInput(event, stamp);
}

void FramePort::holdInput(const Event& event)
{
    m_control.holdInput(event);
}

RecordingKeeper& RecordingPort::keeper() const
{
    return m_control.recordings;
}

void RecordingPort::play(std::shared_ptr<Recording> recording)
{
    m_control.play(std::move(recording));
}

QFuture<Verification> RecordingPort::verify()
{
    return m_control.verify();
}

std::optional<Stretch> RecordingPort::repeat() const
{
    return m_control.run().repeat();
}

void RecordingPort::setRepeat(std::optional<Stretch> stretch)
{
    m_control.run().setRepeat(stretch);
}

} // namespace tickwork
