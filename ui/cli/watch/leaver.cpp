#include "leaver.h"

#include "usererror.h"
#include "workbenchwindow.h"

namespace tickwork {

Leaver::Leaver(Handover handover, GameEngine& engine, WorkbenchWindow* window)
    : m_handover(std::move(handover)), m_engine(engine), m_window(window)
{
    m_timer.callOnTimeout([this] {
        if (m_handover.has(Handover::Flag::AskedToLeave))
            leave();
    });
}

void Leaver::arrive()
{
    noteState();
    m_handover.raise(Handover::Flag::Arrived);
    m_timer.start(30ms);
}

Handover::State Leaver::lastingState() const
{
    RecordingKeeper& recordings = EnginePorts::of(m_engine).recordings();
    Handover::State state{.isFromFile = recordings.recording() && recordings.recording()->isFromFile(),
                          .settings = m_engine.settings(),
                          .recordPath = recordings.path()};
    if (m_window) {
        state.viewKind = m_window->view().kind();
        state.window = m_window->dockLayout().arrangement();
    }
    return state;
}

void Leaver::noteState()
{
    try {
        m_handover.save(lastingState());
    } catch (const UserError& error) {
        EnginePorts::of(m_engine).warn(error.message());
    }
}

void Leaver::leave()
{
    EnginePorts& ports = EnginePorts::of(m_engine);
    Handover::State state = lastingState();
    state.isPaused = m_engine.state() != GameEngine::State::Running;
    state.repeat = ports.repeat();
    const std::optional<std::int64_t> target = m_engine.seekTarget();
    m_engine.stop();
    state.tick = target.value_or(m_engine.tick());
    state.isLive = !m_engine.isReplaying();
    try {
        if (const std::shared_ptr<Recording>& recording = ports.recordings().recording())
            m_handover.save(*recording);
        m_handover.save(state);
        m_handover.raise(Handover::Flag::Left);
        QCoreApplication::exit();
    } catch (const UserError& error) {
        m_handover.lowerFlags();
        m_handover.raise(Handover::Flag::Arrived);
        ports.warn(tr("%1. The old build stays, paused.").arg(error.message()));
        m_engine.seek(*state.tick);
    }
}

} // namespace tickwork
