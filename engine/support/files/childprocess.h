#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace tickwork {

/// A program that we start, with a work folder. However we end, even if we are killed, neither it, nor a program that
/// it has started, nor the folder stays; but on Windows a kill leaves the folder. Ctrl+C in the terminal does not reach
/// it.
class ChildProcess : public QProcess {
public:
    /// The folder's path is `folderStart` and a few random letters. If we are killed, the .csv files in it are first
    /// joined into `rescuePath`, unless that is empty. Throws a UserError if the folder cannot be made.
    explicit ChildProcess(const QString& folderStart, const QString& rescuePath = {});
    ~ChildProcess() override;

    QDir folder() const { return m_folder.path(); }
    /// For files that could not be saved anywhere else.
    void keepFolder() { m_folder.setAutoRemove(false); }

    /// In place of `start`. Whatever is left of the last program is ended first. False if it could not be started.
    bool launch(const QString& program, const QStringList& arguments);
    /// These two also reach the programs that it has started.
    void askToEnd() const;
    void killAll();

private:
    void tellJanitor();

    QTemporaryDir m_folder;
    QProcess m_janitor;
    /// The last program's id, which also names its session. 0 once that has been killed.
    qint64 m_leader = 0;
};

} // namespace tickwork
