#include "journal.h"

#include "files.h"
#include "system.h"
#include "timer.h"
#include "usererror.h"

namespace tickwork {

namespace {
/// A tick that is running puts its chunk off by one round, and two rounds must fit in a second.
constexpr Nanos journalInterval = 400ms;
} // namespace

Journal::Journal(std::shared_ptr<Recording> recording, QString path)
    : m_recording(std::move(recording)), m_path(std::move(path)),
      m_thread(QStringLiteral("REPLAY_WRITER"), [this] { run(); })
{
}

Journal::~Journal()
{
    finish();
}

void Journal::finish()
{
    m_waiter.wake();
    m_thread.join();
}

std::vector<QString> Journal::takeProblems()
{
    return std::exchange(*m_problems.lock(), {});
}

void Journal::run()
{
    QFile file(m_path);
    for (bool last = false;; last = !m_waiter.waitUntil(Timer::now() + journalInterval, TickWait::Sleep)) {
        m_recording->seal(last ? Recording::Urgency::Now : Recording::Urgency::Patient);
        try {
            if (!m_path.isEmpty() && !m_fileFailed)
                writeFile(file, last);
        } catch (const UserError& error) {
            m_fileFailed = true;
            m_problems.lock()->push_back(
                tr("%1. The recording stops here, and the game goes on.").arg(error.message()));
        }
        if (last)
            return;
        spool();
    }
}

void Journal::writeFile(QFile& file, bool last)
{
    std::string bytes = m_recording->bytes().read(m_written, m_recording->bytes().size() - m_written);
    m_written += std::ssize(bytes);
    if (last)
        bytes += ReplayFormat::endBlock();
    if (bytes.empty())
        return;
    if ((!file.isOpen() && !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        Files::failToWrite(m_path, file.errorString());
    os::flushToDisk(file.handle());
}

void Journal::spool()
{
    // Room for the ticks of one more round, at any speed.
    constexpr std::int64_t headroom = 64 << 20;
    try {
        if (m_spoolFailed)
            return;
        if (m_recording->bytes().size() > ReplayFormat::largestFile - headroom)
            throw UserError(tr("The recording has reached its limit of %1 GB").arg(ReplayFormat::largestFile >> 30));
        m_recording->bytes().spool();
    } catch (const UserError& error) {
        m_spoolFailed = true;
        m_recording->stop();
        m_problems.lock()->push_back(tr("%1. Recording stops at tick %2, and the game goes on.")
                                         .arg(error.message())
                                         .arg(m_recording->length()));
    }
}

} // namespace tickwork
