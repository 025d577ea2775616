#pragma once

#include "logtext.h"
#include "rawlog.h"

/// A reader for each format. They throw a UserError with the cause.
namespace tickwork {

/// Any table with a row for each frame: the CSV of most tools, and a program's own log.
RawLog readTable(LogText& text, const QString& chosenColumn);

/// CapFrameX's JSON record. Each of its runs is a stream.
RawLog readCapFrameX(LogText& text, const QString& chosenColumn);

/// The separator of MSI Afterburner's log, or nothing if this is not the start of one.
std::optional<char> afterburnersSeparator(const QString& start);
/// Each session in the file is a stream.
RawLog readAfterburner(LogText& text, char separator);

} // namespace tickwork
