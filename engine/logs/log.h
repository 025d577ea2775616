#pragma once

#include "hardware.h"
#include "timeunit.h"
#include "trace.h"
#include "usererror.h"

#include <QCoreApplication>

#include <functional>

class QIODevice;

namespace tickwork {

/// What the user can say about a log that does not explain itself.
struct ReadOptions {
    QString column{};
    std::optional<TimeUnit> unit{};
};

/// A log that could be read once the user has chosen one of its columns, or one of some units.
class UnclearLog : public UserError {
public:
    enum class Asks { Column, Unit };

    UnclearLog(const QString& message, Asks asked, QStringList offered)
        : UserError(message), asks(asked), choices(std::move(offered))
    {
    }

    Asks asks;
    QStringList choices;
};

/// A frame-time log from a tool such as PresentMon, CapFrameX or MangoHud, or from a program itself.
struct Log {
    Q_DECLARE_TR_FUNCTIONS(Log)

public:
    static constexpr qint64 largestFile = qint64{4} << 30;
    static constexpr std::size_t mostRows = 20'000'000;
    static constexpr std::size_t mostStreams = 10'000;
    static constexpr qint64 longestLine = 1 << 20;

    /// It is worded when it is shown, because JSON gets English whatever the user's language.
    using Warning = std::function<QString()>;

    /// One swap chain of one process. Its time starts at zero.
    struct Stream {
        QString process; ///< Empty if the log does not say, as is the id.
        QString processId;
        QString swapChain{}; ///< Only if the process has several.
        int run = 0;         ///< Counted from 1, where a file holds several recordings.
        Trace trace{};
        /// What was assumed or left out in reading it.
        std::vector<Warning> warnings{};

        QString title() const;
    };

    /// Gets the share that is read, and returns false to cancel.
    using Progress = std::function<bool(double)>;

    /// Throws a UserError if this build cannot read logs.
    static void checkBuiltWithReaders();
    /// Throws a UserError, which may be an UnclearLog, that names the file and the cause.
    static Log open(const QString& path, const ReadOptions& options = {}, const Progress& goOn = {});
    /// Likewise, but the message does not name the file.
    static Log read(QIODevice& device, const ReadOptions& options = {}, const Progress& goOn = {});

    /// The first stream with this process name, id or swap chain, or "run 2"; with no name, the first. Null if there is
    /// none.
    const Stream* find(const QString& nameOrId) const;

    QString source; ///< The tool that wrote it, if the file shows that, and otherwise "CSV".
    /// The heading of the column that the frames were timed by, where that was our choice and no known tool's.
    QString guessedColumn;
    Hardware hardware;
    /// The headings of the columns that nothing was taken from.
    QStringList unusedColumns;
    /// Not empty. Most frames first, but the desktop's compositor last.
    std::vector<Stream> streams;
    /// In the whole file: rows whose frame time was missing, not positive, or impossible by the log's own clock.
    std::size_t skippedRows = 0;
};

} // namespace tickwork
