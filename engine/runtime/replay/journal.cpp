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

Journal::Journal(std::shared_ptr<Recording> recording, std::unique_ptr<QFile> asked, std::optional<KeptRuns> runs,
                 bool keepsAll)
    : m_recording(std::move(recording)), m_asked{std::move(asked)}, m_runs(std::move(runs)), m_keepsAll(keepsAll),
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
        writeKept(last);
        writeAsked(last);
        if (last)
            return;
        spool();
    }
}

void Journal::write(Output& output, std::int64_t size, const std::string& ending)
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
    while (output.written < size) {
        const std::int64_t length = std::min(partBytes, size - output.written);
        put(m_recording->bytes().read(output.written, length));
        output.written += length;
    }
    put(ending);
}

std::string Journal::ending(bool last) const
{
    return last ? ReplayFormat::endBlock(m_recording->crash()) : std::string();
}

void Journal::writeAsked(bool last)
{
    if (!m_asked.file || (!last && m_asked.written == m_recording->bytes().size()))
        return;
    try {
        write(m_asked, m_recording->bytes().size(), ending(last));
        os::flushToDisk(m_asked.file->handle());
    } catch (const UserError& error) {
        m_asked.file.reset();
        m_fileFailed = true;
        m_problems.with([&](auto& problems) {
            problems.push_back(tr("%1. The recording stops here, and the game goes on.").arg(error.message()));
        });
    }
}

/// A take-over ends the file that the run has had so far, so at no moment does the disk lack the longer run.
void Journal::writeKept(bool last)
{
    // Asked first, so that no take-over can lie within it unseen.
    const std::int64_t size = m_recording->bytes().size();
    for (const Recording::Abandoned& run : m_recording->takeAbandoned()) {
        if (!std::exchange(m_isStartInAFile, true) || run.size > m_firstSize)
            writeKeptUpTo(run.size, ReplayFormat::endBlock(run.crash));
        if (std::exchange(m_kept, {}).file)
            m_longerRuns.with([&](auto& lengths) { lengths.push_back(run.length); });
        m_keptPath.exchange({});
        m_firstSize = run.nextSize;
    }
    if (m_keepsAll && size > m_firstSize)
        writeKeptUpTo(size, ending(last));
}

void Journal::writeKeptUpTo(std::int64_t size, const std::string& ending)
{
    if (!m_runs)
        return;
    try {
        if (!m_kept.file) {
            m_runs->makeRoom();
            m_kept.file = std::make_unique<QFile>(m_runs->newPath(KeptRuns::Kind::Run, m_recording->game()->id));
            m_keptPath.exchange(m_kept.file->fileName());
        }
        if (size > KeptRuns::largestRun) {
            write(m_kept, KeptRuns::largestRun, {});
            throw UserError(tr("The run has grown past %1 MB").arg(KeptRuns::largestRun >> 20));
        }
        write(m_kept, size, ending);
    } catch (const UserError& error) {
        m_kept.file.reset();
        m_runs.reset();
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
