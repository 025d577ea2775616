#include "watchhandover.h"

#include "usererror.h"
#include "workbenchwindow.h"

namespace tickwork {

WatchHandover::WatchHandover(HandoverFolder handover, GameEngine& engine, GamePort& game, RecordingPort& recordings,
                             WorkbenchWindow* window)
    : m_folder(std::move(handover)), m_engine(engine), m_game(game), m_recordings(recordings), m_window(window)
{
    m_timer.callOnTimeout([this] {
        if (m_folder.has(HandoverFolder::Flag::AskedToLeave))
            leave();
    });
}

void WatchHandover::arrive()
{
    if (!m_unreached)
        noteState();
    m_folder.raise(HandoverFolder::Flag::Arrived);
    m_timer.start(30ms);
}

HandoverFolder::State WatchHandover::lastingState() const
{
    RecordingKeeper& recordings = m_recordings.keeper();
    HandoverFolder::State state{.isFromFile = recordings.recording() && recordings.recording()->isFromFile(),
                                .settings = m_engine.settings(),
                                .recordPath = recordings.path()};
    if (m_window) {
        state.viewKind = m_window->view().kind();
        state.window = m_window->dockLayout().arrangement();
    }
    return state;
}

void WatchHandover::noteState()
{
    try {
        m_folder.save(lastingState());
    } catch (const UserError& error) {
        m_game.warn(error.message());
    }
}

void WatchHandover::leave()
{
    HandoverFolder::State state = lastingState();
    state.isPaused = m_engine.state() != GameEngine::State::Running;
    state.repeat = m_recordings.repeat();
    const std::optional<std::int64_t> target = m_engine.seekTarget();
    m_engine.stop();
    state.tick = target.value_or(m_engine.tick());
    state.isLive = !m_engine.isReplaying();
    try {
        const std::shared_ptr<Recording>& recording = m_recordings.recording();
        const bool staysAsInherited = m_unreached && recording == m_unreached && !state.isLive;
        if (recording && !staysAsInherited)
            m_folder.save(*recording);
        if (!staysAsInherited)
            m_folder.save(state);
        m_folder.raise(HandoverFolder::Flag::Left);
        QCoreApplication::exit();
    } catch (const UserError& error) {
        m_folder.lowerFlags();
        m_folder.raise(HandoverFolder::Flag::Arrived);
        m_game.warn(tr("%1. The old build stays, paused.").arg(error.message()));
        m_engine.seek(*state.tick);
    }
}

} // namespace tickwork
