#pragma once

#include "rawlog.h"

#include <QTextStream>

namespace tickwork {

/// A log's text, a part at a time. It keeps the limits that all formats share, and reports progress.
class LogText {
public:
    LogText(QIODevice& device, Log::Progress goOn);

    /// About the first megabyte, for finding the format. What is removed from it is skipped.
    QString& start() { return m_start; }
    /// In UTF-8, beginning with `start`. Empty at the end. Throws a UserError if the user has cancelled.
    QByteArray nextPart();
    /// Likewise, but it ends at a line's end, outside quotes. Only the file's last line may lack its line break.
    QByteArray nextLines();

    /// Each throws a UserError past its limit. `checkRowsSoFar` judges from the share that is read, so that a file that
    /// is far too long is refused at once.
    void checkRowsSoFar(std::size_t rows, qint64 bytesTheyFill) const;
    static void checkRows(std::size_t rows);
    static void checkStreams(std::size_t streams);
    [[noreturn]] static void refuseLongLine();

private:
    QIODevice& m_device;
    QTextStream m_text;
    Log::Progress m_goOn;
    QString m_start;
    QByteArray m_unfinishedLine;
};

/// These two come from formats/ or, in a build that lacks its libraries, from noformats/.
extern const bool hasReaders;
/// Throws a UserError with the cause.
RawLog readAnyFormat(LogText& text, const QString& chosenColumn);

} // namespace tickwork
