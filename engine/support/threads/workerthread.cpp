#include "workerthread.h"

#include "crashsignals.h"
#include "guarded.h"

#include <QDeadlineTimer>
#include <QThread>

#include <vector>

namespace tickwork {

namespace {

/// Never destroyed, since destroying a running QThread aborts.
Guarded<std::vector<std::unique_ptr<QThread>>>& leftBehind()
{
    static auto* const threads = new Guarded<std::vector<std::unique_ptr<QThread>>>;
    return *threads;
}

class FunctionThread : public QThread {
public:
    explicit FunctionThread(std::function<void()> function) { m_function.exchange(std::move(function)); }
    /// Taking the lock orders the thread's last writes before what follows, in a way that sanitizers can see.
    ~FunctionThread() override { m_function.exchange(nullptr); }

private:
    void run() override
    {
        const os::CrashStack stack;
        const auto function = m_function.lock();
        (*function)();
        *function = nullptr;
    }

    Guarded<std::function<void()>> m_function;
};

} // namespace

WorkerThread::WorkerThread(const QString& name, std::function<void()> function)
    : m_thread(std::make_unique<FunctionThread>(std::move(function)))
{
    m_thread->setObjectName(name);
    m_thread->start();
}

WorkerThread::~WorkerThread()
{
    leftBehind().with([&](auto& threads) { threads.push_back(std::move(m_thread)); });
    anyLeftBehind();
}

bool WorkerThread::waitFor(Nanos patience)
{
    return m_thread->wait(QDeadlineTimer(patience));
}

void WorkerThread::join()
{
    m_thread->wait();
}

bool WorkerThread::anyLeftBehind()
{
    const auto threads = leftBehind().lock();
    std::erase_if(*threads, [](const std::unique_ptr<QThread>& thread) { return thread->isFinished(); });
    return !threads->empty();
}

} // namespace tickwork
