#include "recordingkeeper.h"

#include "replayfile.h"
#include "usererror.h"

namespace tickwork {

RecordingKeeper::~RecordingKeeper()
{
    // Claiming a new file made it, but no run came.
    if (m_firstFile && m_firstFile->size() == 0)
        m_firstFile->remove();
    if (m_runs)
        CrashReport::prepare({});
}

void RecordingKeeper::setPath(const QString& path)
{
    m_paths = NumberedPaths(path);
    if (path.isEmpty() || Files::isStream(path))
        return;
    auto file = std::make_unique<QFile>(path);
    Files::openAndClaim(*file);
    m_firstFile = std::move(file);
}

void RecordingKeeper::keepIn(const KeptRuns& runs, bool keepsAll)
{
    m_runs = runs;
    m_keepsAll = keepsAll;
    runs.makeRoomForCrash();
}

std::vector<KeptRuns::Entry> RecordingKeeper::lastRuns() const
{
    std::vector<KeptRuns::Entry> runs = m_runs ? m_runs->entries() : std::vector<KeptRuns::Entry>();
    const QString present = m_present.journal ? m_present.journal->keptPath() : QString();
    std::erase_if(runs, [&](const KeptRuns::Entry& run) { return run.file.filePath() == present; });
    return runs;
}

void RecordingKeeper::keepCopyOf(Recording& recording)
{
    if (!m_runs || !m_keepsAll)
        return;
    try {
        m_runs->makeRoom();
        const auto kind = recording.crash() ? KeptRuns::Kind::Crash : KeptRuns::Kind::Run;
        ReplayFile::save(m_runs->newPath(kind, recording.game()->id), recording);
    } catch (const UserError& error) {
        m_problems.push_back(error.message());
    }
}

void RecordingKeeper::prepareForCrash()
{
    if (!m_runs)
        return;
    CrashReport::Plan plan{m_present.recording, {}, m_crashExtras};
    if (m_present.recording && m_present.recording->isFromFile())
        plan.extras.startMarker.clear();
    if (!m_present.path.isEmpty() && !Files::isStream(m_present.path))
        plan.paths << m_present.path;
    if (m_present.recording) {
        const QString usual = m_runs->newPath(KeptRuns::Kind::Crash, m_present.recording->game()->id);
        plan.paths << usual << QFileInfo(usual).fileName();
    }
    CrashReport::prepare(plan);
}

void RecordingKeeper::keep(std::shared_ptr<Recording> recording)
{
    if (recording == m_present.recording)
        return;
    if (m_present.journal) {
        m_present.journal->finish();
        m_problems = takeProblems();
        m_fileFailed = m_fileFailed || m_present.journal->fileFailed();
        m_present.journal.reset();
    }
    m_present.recording = std::move(recording);
    m_present.path = m_present.recording ? m_paths.next() : QString();
    prepareForCrash();
    if (!m_present.recording)
        return;
    std::unique_ptr<QFile> file = std::move(m_firstFile);
    // Here and not on the journal's thread, where it could come after a crash had saved the run.
    if (file && !file->resize(0))
        file.reset();
    if (!file && !m_present.path.isEmpty())
        file = std::make_unique<QFile>(m_present.path);
    m_present.journal = std::make_unique<Journal>(m_present.recording, std::move(file), m_runs, m_keepsAll);
}

void RecordingKeeper::setAside()
{
    m_setAside = std::exchange(m_present, {});
    prepareForCrash();
}

void RecordingKeeper::bringBack()
{
    keep(nullptr);
    m_present = std::exchange(m_setAside, {});
    prepareForCrash();
}

std::vector<std::int64_t> RecordingKeeper::takeLongerRuns()
{
    return m_present.journal ? m_present.journal->takeLongerRuns() : std::vector<std::int64_t>();
}

std::vector<QString> RecordingKeeper::takeProblems()
{
    if (m_present.journal) {
        for (const QString& problem : m_present.journal->takeProblems())
            m_problems.push_back(problem);
    }
    return std::exchange(m_problems, {});
}

} // namespace tickwork
