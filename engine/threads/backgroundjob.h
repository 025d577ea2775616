#pragma once

#include "doorbell.h"
#include "workerthread.h"

#include <atomic>
#include <optional>

namespace tickwork {

/// How a long job and its owner talk.
struct JobProgress {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;

    /// False once the job should give up.
    bool advance(double done)
    {
        fraction = done;
        return !cancelled;
    }
};

/// Computes one value off this thread, then calls `done` or `failed` on it; either may destroy the job.
/// Destroying it cancels it, without waiting.
template <typename Result>
class BackgroundJob {
public:
    BackgroundJob(std::function<Result(JobProgress&)> work, std::function<void(Result)> done,
                  std::function<void(const QString&)> failed)
        : m_bell([shared = m_shared, done = std::move(done), failed = std::move(failed)] {
              Outcome outcome = std::move(*shared->outcome.lock());
              outcome.result ? done(std::move(*outcome.result)) : failed(QString::fromStdString(outcome.error));
          }),
          m_thread(QStringLiteral("BACKGROUND_JOB"),
                   [shared = m_shared, work = std::move(work), button = m_bell.button()] {
                       Outcome outcome = attempt(work, shared->progress);
                       *shared->outcome.lock() = std::move(outcome);
                       button.ring();
                   })
    {
    }
    ~BackgroundJob() { m_shared->progress.cancelled = true; }

    double progress() const { return m_shared->progress.fraction; }

private:
    struct Outcome {
        std::optional<Result> result{};
        std::string error{};
    };
    struct Shared {
        JobProgress progress;
        Guarded<Outcome> outcome;
    };

    static Outcome attempt(const std::function<Result(JobProgress&)>& work, JobProgress& progress)
    {
        try {
            return {.result = work(progress)};
        } catch (const std::exception& error) {
            return {.error = error.what()};
        } catch (...) {
            return {.error = "an exception that is not a std::exception"};
        }
    }

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    Doorbell m_bell;
    WorkerThread m_thread;
};

} // namespace tickwork
