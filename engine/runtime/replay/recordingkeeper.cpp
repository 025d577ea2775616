#include "recordingkeeper.h"

#include "crashreport.h"
#include "files.h"

#include <QDir>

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
    m_path = path;
    if (path.isEmpty() || Files::isStream(path))
        return;
    auto file = std::make_unique<QFile>(path);
    Files::openAndClaim(*file);
    m_firstFile = std::move(file);
}

void RecordingKeeper::keepIn(const KeptRuns& runs, bool keepsAll, const QString& crashCopy)
{
    m_runs = runs;
    m_keepsAll = keepsAll;
    m_crashCopy = crashCopy;
    runs.makeRoomForCrash();
}

QFileInfoList RecordingKeeper::lastRuns() const
{
    QFileInfoList files = m_runs ? m_runs->files() : QFileInfoList();
    files.removeIf([this](const QFileInfo& file) { return file.filePath() == m_keptPath; });
    return files;
}

void RecordingKeeper::prepareForCrash()
{
    if (!m_runs)
        return;
    CrashReport::Plan plan{m_recording, {}, m_crashCopy};
    if (!m_presentPath.isEmpty() && !Files::isStream(m_presentPath))
        plan.paths << m_presentPath;
    if (m_recording) {
        const QString usual = m_runs->newPath(KeptRuns::Kind::Crash, m_recording->game()->id);
        plan.paths << usual << QFileInfo(usual).fileName();
    }
    CrashReport::prepare(plan);
}

void RecordingKeeper::keep(std::shared_ptr<Recording> recording)
{
    if (recording == m_recording)
        return;
    if (m_journal) {
        m_journal->finish();
        m_problems = takeProblems();
        m_fileFailed = m_fileFailed || m_journal->fileFailed();
        m_journal.reset();
    }
    m_recording = std::move(recording);
    m_presentPath = m_recording ? nextPath() : QString();
    m_keptPath =
        m_recording && m_runs && m_keepsAll ? m_runs->newPath(KeptRuns::Kind::Run, m_recording->game()->id) : QString();
    prepareForCrash();
    if (!m_recording)
        return;
    std::unique_ptr<QFile> file = std::move(m_firstFile);
    // Here and not on the journal's thread, where it could come after a crash had saved the run.
    if (file && !file->resize(0))
        file.reset();
    if (!file && !m_presentPath.isEmpty())
        file = std::make_unique<QFile>(m_presentPath);
    m_journal.emplace(m_recording, std::move(file), m_keptPath);
}

QString RecordingKeeper::nextPath()
{
    if (m_path.isEmpty() || ++m_fileNumber == 1)
        return m_path;
    const QFileInfo first(m_path);
    const QString ending = first.suffix().isEmpty() ? QString() : '.' + first.suffix();
    for (;; ++m_fileNumber) {
        const QString path =
            first.dir().filePath(first.completeBaseName() + '-' + QString::number(m_fileNumber) + ending);
        if (!QFileInfo::exists(path))
            return path;
    }
}

std::vector<QString> RecordingKeeper::takeProblems()
{
    if (m_journal) {
        for (const QString& problem : m_journal->takeProblems())
            m_problems.push_back(problem);
    }
    return std::exchange(m_problems, {});
}

} // namespace tickwork
