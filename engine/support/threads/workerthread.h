#pragma once

#include "timetypes.h"

#include <QString>

#include <functional>
#include <memory>

class QThread;

namespace tickwork {

/// A QThread that can be left behind. Code that we do not control (a game, a model reader) may never return, and must
/// not take the window with it. So the function must own, or share, all that it uses.
class WorkerThread {
public:
    WorkerThread(const QString& name, std::function<void()> function);
    /// Does not wait.
    ~WorkerThread();

    bool waitFor(Nanos patience);
    /// For our own code, which always returns.
    void join();

    /// Whether any thread that was left behind still runs. If so, static destructors are not safe to run at exit.
    static bool anyLeftBehind();

private:
    std::unique_ptr<QThread> m_thread;
};

} // namespace tickwork
