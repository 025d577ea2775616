#pragma once

#include "trace.h"

#include <QByteArray>
#include <QString>

namespace tickwork {

/// Turns one of our own traces into a file's bytes, a part at a time.
class TraceWriter {
public:
    enum class Format { Csv, ChromeEvents };

    /// By the name's ending. Throws UsageError for any other than .csv and .json.
    static Format formatOf(const QString& path);
    /// A whole trace, saved atomically. Throws UserError.
    static void save(const QString& path, const Trace& trace, const QString& game);

    explicit TraceWriter(Format format) : m_format(format) {}

    QByteArray begin() const;
    /// `part` holds later records than the part before, and all the names.
    QByteArray add(const Trace& part, const QString& game);
    QByteArray end() const;

private:
    QByteArray csvRows(const Trace& part, const QString& game) const;
    QByteArray chromeEvents(const Trace& part) const;

    Format m_format;
    /// Times in the file count from here.
    std::optional<WallTime> m_origin;
};

} // namespace tickwork
