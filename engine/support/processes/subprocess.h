#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>
#include <optional>
#include <span>

namespace tickwork {

namespace os {
class Janitor;
}

/// A program that we start. However we end, even if we are killed, neither it, nor a program that it has started, nor
/// its work folder stays; but on Windows a kill leaves the folder. Ctrl+C in the terminal does not reach it.
///
/// A worker is a subprocess that runs code for us which may crash, hang or take all memory: a game, or Assimp. It sets
/// its own limits, with `os::limitThisProcess`, since they may depend on what it reads.
class Subprocess : public QProcess {
    Q_DECLARE_TR_FUNCTIONS(Subprocess)

public:
    /// The work folder's path is `folderStart` and a few random letters; with none given, there is no folder. If we are
    /// killed, the .csv files in it are first joined into `rescuePath`, unless that is empty. Throws a UserError if the
    /// folder cannot be made.
    explicit Subprocess(const QString& folderStart = {}, const QString& rescuePath = {});
    ~Subprocess() override;

    QDir folder() const { return m_folder.value().path(); }
    /// For files that could not be saved anywhere else.
    void keepFolder() { m_folder.value().setAutoRemove(false); }

    /// In place of `start`. Whatever is left of the last program is ended first. False if it could not be started.
    bool launch(const QString& program, const QStringList& arguments);
    /// Likewise for a worker. Its arguments begin with `--language` and ours. Throws a UserError.
    void launchWorker(const QString& program, const QStringList& arguments);
    /// Fills `bytes` from its standard output, and calls `check` while it waits, which may throw. False if it has ended
    /// too early.
    bool receive(std::span<std::byte> bytes, const std::function<void()>& check);
    /// These two also reach the programs that it has started.
    void askToEnd() const;
    void killAll();

private:
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<os::Janitor> m_janitor;
    /// The last program's id, which also names its session. 0 once that has been killed.
    qint64 m_leader = 0;
};

} // namespace tickwork
