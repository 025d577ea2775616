#pragma once

#include "files.h"
#include "recording.h"

#include <QFile>

/// The child's side of a GameProcess. It reads a task from each line of its standard input, and answers in a
/// SharedState.
namespace tickwork::GameWorker {

/// The first argument of such a process. Its folder, where else to look for the game's files, and the conditions
/// follow.
inline constexpr const char* argument = "--play-for-parent";
/// The files in that folder.
inline constexpr const char* stateFile = "state";
inline constexpr const char* inputsFile = "inputs";
inline constexpr const char* taskFile = "task.twreplay";
inline constexpr const char* resultFile = "result.twreplay";

/// Valid while the file lives. Throws a UserError.
template <typename T>
T* map(QFile& file)
{
    uchar* bytes = file.isOpen() || file.open(QIODevice::ReadWrite) ? file.map(0, sizeof(T)) : nullptr;
    if (!bytes)
        Files::failToWrite(file.fileName(), file.errorString());
    return reinterpret_cast<T*>(bytes);
}

/// `otherFolder` is as in RecordedFiles. Throws a UserError.
std::shared_ptr<Recording> readReplay(const QString& path, const QString& otherFolder,
                                      const std::vector<GameInfo>& games);

/// It ends the process when its parent has gone, and at any failure that could have left the process in a bad state.
[[noreturn]] void serve(const QStringList& arguments, const std::vector<GameInfo>& games);

} // namespace tickwork::GameWorker
