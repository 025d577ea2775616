#pragma once

#include "capture.h"
#include "commandline.h"

namespace tickwork {

/// The stream that `--process` names, or the usual one. Throws a UserError that lists them if there is no such stream.
inline const Capture::Stream& chosenStream(const Capture& capture, const CommandLine& line)
{
    if (const Capture::Stream* stream = capture.find(line.text("process").trimmed()))
        return *stream;
    QStringList titles;
    for (const Capture::Stream& stream : capture.streams)
        titles << stream.title();
    titles.removeDuplicates();
    throw UserError(
        CommandLine::tr("The capture has no process \"%1\". It has: %2").arg(line.text("process"), titles.join(", ")));
}

} // namespace tickwork
