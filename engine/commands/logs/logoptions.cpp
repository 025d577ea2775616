#include "logoptions.h"

namespace tickwork {

void LogOptions::addTo(CommandLine& line)
{
    line.add("process", "NAME|PID",
             tr("Or a swap chain, or \"run 2\". Default: the stream with the most rows that is not dwm.exe."));
    line.add("column", "NAME", tr("The column of frame times or timestamps. Default: one with a usual name."));
    line.add("unit", "s|ms|us|ns", tr("That column's unit. Default: what the log shows."));
}

LogOptions::LogOptions(const CommandLine& line)
    : m_reading{line.text("column").trimmed()}, m_process(line.text("process").trimmed())
{
    m_reading.unit = TimeUnit::named(line.text("unit"));
    if (line.has("unit") && !m_reading.unit)
        throw UsageError(tr("--unit: \"%1\" is not s, ms, us or ns").arg(line.text("unit")));
}

const Log::Stream& LogOptions::streamOf(const Log& log, const QString& preferred) const
{
    if (const Log::Stream* same = m_process.isEmpty() ? log.find(preferred) : nullptr)
        return *same;
    if (const Log::Stream* stream = log.find(m_process))
        return *stream;
    QStringList titles;
    for (const Log::Stream& stream : log.streams)
        titles << stream.title();
    titles.removeDuplicates();
    throw UserError(tr("The log has no process \"%1\". It has: %2").arg(m_process, titles.join(", ")));
}

} // namespace tickwork
