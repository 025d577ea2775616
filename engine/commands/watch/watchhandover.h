#pragma once

#include "handoverfolder.h"
#include "runcontroller.h"

namespace tickwork {

/// A running build's side of `--watch`. It goes on where the last build left. When it is asked to, it leaves the run
/// for the next one, and ends the event loop.
class WatchHandover {
    Q_DECLARE_TR_FUNCTIONS(WatchHandover)

public:
    explicit WatchHandover(HandoverFolder folder) : m_folder(std::move(folder)) {}

    /// Runs the last build's inputs again in this one, returns its place, and makes the plan go on as that build's did.
    /// The first build gets no recording. Throws a UserError.
    Bookmark inherit(const std::vector<GameInfo>& games, RunPlan& plan);
    const QJsonObject& inheritedWindow() const { return m_inheritedWindow; }
    /// Call it once the run has been opened. `window` is empty for a headless run, and `say` is told how it went.
    void follow(RunController& run, std::function<QJsonObject()> window,
                const std::function<void(const QString&)>& say);
    bool hasLeft() const { return m_folder.has(HandoverFolder::Flag::Left); }

private:
    void arrive();
    HandoverFolder::State lastingState() const;
    void leave();

    HandoverFolder m_folder;
    QJsonObject m_inheritedWindow;
    /// To be said once the game is at its tick.
    QString m_arrival;
    /// The inherited run, if this build throws before its place. Unless the user starts a new run, that place is still
    /// the next build's.
    std::shared_ptr<Recording> m_unreached;
    RunController* m_run = nullptr;
    std::function<QJsonObject()> m_window;
    QTimer m_timer;
};

} // namespace tickwork
