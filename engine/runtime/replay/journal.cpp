#include "journal.h"

#include "files.h"
#include "keptruns.h"
#include "system.h"
#include "timer.h"
#include "usererror.h"

namespace tickwork {

namespace {
/// A tick that is running puts its chunk off by one round, and two rounds must fit in a second.
constexpr Nanos journalInterval = 400ms;
} // namespace

Journal::Journal(std::shared_ptr<Recording> recording, std::unique_ptr<QFile> asked, const QString& kept)
    : m_recording(std::move(recording)), m_asked{std::move(asked)},
      m_kept{kept.isEmpty() ? nullptr : std::make_unique<QFile>(kept)},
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
    return m_problems.exchange({});
}

void Journal::run()
{
    for (bool last = false;; last = !m_waiter.waitUntil(Timer::now() + journalInterval, TickWait::Sleep)) {
        m_recording->seal(last ? Recording::Urgency::Now : Recording::Urgency::Patient);
        writeAsked(last);
        writeKept(last);
        if (last)
            return;
        spool();
    }
}

void Journal::write(Output& output, bool last)
{
    constexpr std::int64_t partBytes = 1 << 20;
    QFile& file = *output.file;
    const auto put = [&](const std::string& bytes) {
        for (qint64 done = 0; done < std::ssize(bytes);) {
            const qint64 taken = file.write(bytes.data() + done, std::ssize(bytes) - done);
            if (taken <= 0)
                Files::failToWrite(file.fileName(), file.errorString());
            done += taken;
        }
    };
    if (!file.isOpen())
        Files::openAndClaim(file);
    for (const std::int64_t size = m_recording->bytes().size(); output.written < size;) {
        const std::int64_t length = std::min(partBytes, size - output.written);
        put(m_recording->bytes().read(output.written, length));
        output.written += length;
    }
    if (last)
        put(ReplayFormat::endBlock());
}

void Journal::writeAsked(bool last)
{
    if (!m_asked.file || (!last && m_asked.written == m_recording->bytes().size()))
        return;
    try {
        write(m_asked, last);
        os::flushToDisk(m_asked.file->handle());
    } catch (const UserError& error) {
        m_asked.file.reset();
        m_fileFailed = true;
        m_problems.with([&](auto& problems) {
            problems.push_back(tr("%1. The recording stops here, and the game goes on.").arg(error.message()));
        });
    }
}

void Journal::writeKept(bool last)
{
    if (!m_kept.file || m_recording->bytes().size() == m_firstSize)
        return;
    try {
        if (m_recording->bytes().size() > KeptRuns::largestRun)
            throw UserError(tr("The run has grown past %1 MB").arg(KeptRuns::largestRun >> 20));
        if (m_kept.written == 0)
            KeptRuns(QFileInfo(*m_kept.file).path()).makeRoom();
        write(m_kept, last);
    } catch (const UserError& error) {
        m_kept.file.reset();
        m_problems.with([&](auto& problems) {
            problems.push_back(
                tr("%1. The rest of it will not be among the last runs, but can still be saved.").arg(error.message()));
        });
    }
}

void Journal::spool()
{
    // Room for the ticks of one more round, at any speed.
    constexpr std::int64_t headroom = 64 << 20;
    constexpr std::int64_t mostInMemory = 256 << 20;
    std::optional<QString> problem = m_recording->bytes().spool();
    if (m_recording->bytes().size() > ReplayFormat::largestFile - headroom)
        problem = tr("The recording has reached its limit of %1 GB").arg(ReplayFormat::largestFile >> 30);
    else if (m_recording->bytes().sizeInMemory() < mostInMemory)
        return;
    if (!problem || m_recording->isStopped())
        return;
    m_recording->stop();
    m_fileFailed = m_fileFailed || m_asked.file;
    m_problems.with([&](auto& problems) {
        problems.push_back(tr("%1. Recording stops at tick %2, and the game goes on.")
                               .arg(*problem, QString::number(m_recording->length())));
    });
}

} // namespace tickwork
