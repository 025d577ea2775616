#pragma once

#include "workerthread.h"

#include <QFutureWatcher>
#include <QPromise>

#include <memory>
#include <optional>
#include <utility>

namespace tickwork {

/// A long job calls this with the share that is done, from 0 to 1, and gives up when it returns false.
using GoOn = std::function<bool(double)>;

/// A job's future counts its progress from 0 to this.
inline constexpr int jobSteps = 100;

/// While it lives, code on this thread that was given no GoOn, such as a file parameter's reader, can still learn that
/// its job was cancelled.
class RunningJob {
public:
    explicit RunningJob(std::function<bool()> isCancelled)
        : m_isCancelled(std::move(isCancelled)), m_outer(std::exchange(s_current, this))
    {
    }
    RunningJob(const RunningJob&) = delete;
    RunningJob& operator=(const RunningJob&) = delete;
    ~RunningJob() { s_current = m_outer; }

    static bool isCancelled() { return s_current && s_current->m_isCancelled(); }

private:
    inline static thread_local const RunningJob* s_current = nullptr;
    std::function<bool()> m_isCancelled;
    const RunningJob* m_outer;
};

/// Runs `work` on the calling thread, and gives its result or its exception to the promise.
template <typename Result, typename Work>
void fulfil(QPromise<Result>& promise, const Work& work)
{
    promise.start();
    promise.setProgressRange(0, jobSteps);
    const RunningJob job([&promise] { return promise.isCanceled(); });
    try {
        promise.addResult(work(GoOn([&promise](double done) {
            promise.setProgressValue(static_cast<int>(done * jobSteps));
            return !promise.isCanceled();
        })));
    } catch (...) {
        promise.setException(std::current_exception());
    }
    promise.finish();
}

/// Runs `work(goOn)` on a thread of its own. Qt's thread pool will not do: it waits for its jobs at exit, and a job may
/// call a game or a model reader that never returns. A caller that may have to wait for that thread gives a place for
/// it.
template <typename Work>
auto runInBackground(Work work, std::optional<WorkerThread>& thread)
{
    const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work, GoOn>>>();
    auto future = promise->future();
    // Waiting for a future that has not started would return at once.
    promise->start();
    thread.emplace(QStringLiteral("BACKGROUND_JOB"), [promise, work = std::move(work)] { fulfil(*promise, work); });
    return future;
}

template <typename Work>
auto runInBackground(Work work)
{
    std::optional<WorkerThread> thread;
    return runInBackground(std::move(work), thread);
}

/// Calls `done` or `failed` on this thread when a job ends; either may destroy the watcher. Destroying it earlier
/// cancels the job, without waiting for it.
template <typename Result>
class JobWatcher : public QFutureWatcher<Result> {
public:
    JobWatcher(const QFuture<Result>& job, std::function<void(Result)> done, std::function<void(const QString&)> failed)
    {
        // Queued, because QFutureWatcher still uses itself after it has emitted the signal.
        QObject::connect(
            this, &QFutureWatcherBase::finished, this,
            [job, done = std::move(done), failed = std::move(failed)] { deliver(job, done, failed); },
            Qt::QueuedConnection);
        this->setFuture(job);
    }
    ~JobWatcher() override { this->cancel(); }

private:
    static void deliver(QFuture<Result> job, const std::function<void(Result)>& done,
                        const std::function<void(const QString&)>& failed)
    {
        try {
            job.waitForFinished();
        } catch (const std::exception& error) {
            return failed(QString::fromUtf8(error.what()));
        } catch (...) {
            return failed(QStringLiteral("an exception that is not a std::exception"));
        }
        job.isCanceled() ? failed(QObject::tr("The job was cancelled.")) : done(job.takeResult());
    }
};

/// Watches a job for as long as `owner` lives. The watcher deletes itself just before it calls `done` or `failed`.
/// Deleting it earlier cancels the job.
template <typename Result>
QFutureWatcherBase& watchJob(QObject& owner, const QFuture<Result>& job,
                             const std::type_identity_t<std::function<void(Result)>>& done,
                             const std::function<void(const QString&)>& failed)
{
    const auto self = std::make_shared<QObject*>();
    auto* watcher = new JobWatcher<Result>(
        job,
        [self, done](Result result) {
            delete *self;
            done(std::move(result));
        },
        [self, failed](const QString& message) {
            delete *self;
            failed(message);
        });
    watcher->setParent(&owner);
    *self = watcher;
    return *watcher;
}

} // namespace tickwork
