#include "recordingkeeper.h"

#include <QDir>

namespace tickwork {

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
    if (m_recording)
        m_journal.emplace(m_recording, nextPath());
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
