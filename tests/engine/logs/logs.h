#pragma once

#include "analysis.h"
#include "log.h"
#include "testmain.h"

#include <QBuffer>

namespace testing {

inline tickwork::Log readBytes(QByteArray bytes, const tickwork::ReadOptions& options = {})
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return tickwork::Log::read(buffer, options);
}

inline std::vector<tickwork::Nanos> intervalsOf(const tickwork::Log& log)
{
    std::vector<tickwork::Nanos> intervals;
    for (const tickwork::Frame& frame : log.streams.front().trace.frames)
        intervals.push_back(frame.interval);
    return intervals;
}

inline QString warningsOf(const tickwork::Log& log)
{
    QStringList warnings;
    for (const tickwork::Log::Warning& warning : log.streams.front().warnings)
        warnings << warning();
    return warnings.join('\n');
}

/// A header, and then a line for each number from 0.
inline QByteArray table(const QByteArray& header, int rows, const std::function<QString(int)>& line)
{
    QByteArray bytes = header.isEmpty() ? header : header + '\n';
    for (int row = 0; row < rows; ++row)
        bytes += line(row).toUtf8() + '\n';
    return bytes;
}

} // namespace testing
