#pragma once

#include "handoverfolder.h"

#include <QTimer>

namespace tickwork {

class WorkbenchWindow;

/// A running build's side of `--watch`. When it is asked to, it leaves the run for the next build and ends the event
/// loop.
class WatchHandover {
    Q_DECLARE_TR_FUNCTIONS(WatchHandover)

public:
    /// `window` is null for a headless run.
    WatchHandover(HandoverFolder handover, GameEngine& engine, GamePort& game, RecordingPort& recordings,
                  WorkbenchWindow* window);

    /// The run is this build's now. Should it crash, the next one opens paused at the run's end.
    void arrive();
    /// For a build that cannot reach the place that it inherited. Unless the user starts a new run, it leaves the last
    /// build's run and state as they are.
    void keepInherited(std::shared_ptr<Recording> opened) { m_unreached = std::move(opened); }
    bool keepsInherited() const { return m_unreached != nullptr; }
    bool hasLeft() const { return m_folder.has(HandoverFolder::Flag::Left); }

private:
    HandoverFolder::State lastingState() const;
    void noteState();
    void leave();

    HandoverFolder m_folder;
    GameEngine& m_engine;
    GamePort& m_game;
    RecordingPort& m_recordings;
    WorkbenchWindow* m_window;
    QTimer m_timer;
    std::shared_ptr<Recording> m_unreached;
};

} // namespace tickwork
