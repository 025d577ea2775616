#pragma once

#include "handover.h"

#include <QTimer>

namespace tickwork {

class WorkbenchWindow;

/// A running build's side of `--watch`. When it is asked to, it leaves the run for the next build and ends the event
/// loop.
class Leaver {
    Q_DECLARE_TR_FUNCTIONS(Leaver)

public:
    /// `window` is null for a headless run.
    Leaver(Handover handover, GameEngine& engine, WorkbenchWindow* window);

    /// The run is this build's now. Should it crash, the next one opens paused at the run's end.
    void arrive();
    bool hasLeft() const { return m_handover.has(Handover::Flag::Left); }

private:
    Handover::State lastingState() const;
    void noteState();
    void leave();

    Handover m_handover;
    GameEngine& m_engine;
    WorkbenchWindow* m_window;
    QTimer m_timer;
};

} // namespace tickwork
