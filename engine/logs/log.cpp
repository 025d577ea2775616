#include "log.h"

#include "files.h"
#include "interpretation.h"
#include "logtext.h"
#include "streambuilder.h"
#include "wording.h"

#include <QFile>

namespace tickwork {

namespace {

/// A file's separate recordings get numbers, and one more stream that holds them all, end to end, as CapFrameX itself
/// shows them.
void joinRuns(RawLog& raw)
{
    RawStream all{raw.streams.front().stream};
    int number = 0;
    for (RawStream& run : raw.streams) {
        run.stream.run = ++number;
        all.rows.insert(all.rows.end(), run.rows.begin(), run.rows.end());
        if (!run.rows.empty())
            all.rows.back().clock = NAN;
    }
    all.stream.warnings.emplace_back([number] {
        return Log::tr("The file holds %1 runs, which are joined end to end here. --process \"run 2\" picks one.")
            .arg(number);
    });
    raw.streams.insert(raw.streams.begin(), std::move(all));
}

void hideLoneSwapChains(std::vector<Log::Stream>& streams)
{
    std::map<std::pair<QString, QString>, int> streamsOfProcess;
    for (const Log::Stream& stream : streams)
        ++streamsOfProcess[{stream.process, stream.processId}];
    for (Log::Stream& stream : streams) {
        if (streamsOfProcess[{stream.process, stream.processId}] == 1)
            stream.swapChain.clear();
    }
}

QString headingOf(Interpretation::Source source, const RawLog& raw)
{
    if (source == Interpretation::Source::ClockSteps)
        return raw.clockColumn;
    return source == Interpretation::Source::TimeColumn || raw.fpsColumn.isEmpty() ? raw.column : raw.fpsColumn;
}

} // namespace

QString Log::Stream::title() const
{
    const QString name = process.isEmpty() ? tr("unnamed process") : Wording::printable(process);
    const QString ids = run > 0               ? tr("run %1").arg(run)
                        : swapChain.isEmpty() ? processId
                                              : tr("%1, swap chain %2").arg(processId, swapChain);
    return ids.isEmpty() ? name : tr("%1 (%2)").arg(name, Wording::printable(ids));
}

void Log::checkBuiltWithReaders()
{
    if (!hasReaders)
        throw UserError(tr("this copy of Tickwork was built without libcsv, fast_float or RapidJSON, which it needs to "
                           "read logs"));
}

Log Log::open(const QString& path, const ReadOptions& options, const Progress& goOn)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Files::failToRead(path, file.errorString());
    try {
        return read(file, options, goOn);
    } catch (const UnclearLog& error) {
        throw UnclearLog(Files::cannotRead(path, error.message()), error.asks, error.choices);
    } catch (const UserError& error) {
        Files::failToRead(path, error.message());
    }
}

Log Log::read(QIODevice& device, const ReadOptions& options, const Progress& goOn)
{
    checkBuiltWithReaders();
    LogText text(device, goOn);
    RawLog raw = readAnyFormat(text, options.column);
    for (RawStream& each : raw.streams)
        tidyRows(each, raw);
    const Interpretation meaning = interpret(raw, options.unit);
    convert(raw, meaning);
    if (raw.format.streamsAreRuns && raw.streams.size() > 1)
        joinRuns(raw);

    Log log;
    log.source = raw.format.tool.isEmpty() ? "CSV" : raw.format.tool;
    if (raw.format.tool.isEmpty() && !raw.columnWasChosen)
        log.guessedColumn = headingOf(meaning.source, raw);
    log.hardware = raw.hardware;
    log.unusedColumns = raw.unusedColumns;
    if (raw.format.hasHardwareColumns)
        log.unusedColumns.removeIf([](const QString& heading) { return Hardware::partNamed(heading).has_value(); });
    for (RawStream& each : raw.streams) {
        each.stream.warnings.insert(each.stream.warnings.begin(), raw.warnings.begin(), raw.warnings.end());
        const std::size_t skipped = buildFrames(each, raw);
        log.skippedRows += each.stream.run == 0 ? skipped : 0;
        each.rows = std::vector<LogRow>();
        if (!each.stream.trace.frames.empty())
            log.streams.push_back(std::move(each.stream));
    }
    if (log.streams.empty())
        throw UserError(tr("none of its %1 rows has a frame time").arg(log.skippedRows));

    hideLoneSwapChains(log.streams);
    const auto rank = [](const Stream& stream) {
        return std::tuple(stream.process.compare("dwm.exe", Qt::CaseInsensitive) != 0, -stream.run,
                          stream.trace.frames.size());
    };
    std::stable_sort(log.streams.begin(), log.streams.end(),
                     [&](const Stream& a, const Stream& b) { return rank(a) > rank(b); });
    return log;
}

const Log::Stream* Log::find(const QString& nameOrId) const
{
    for (const Stream& stream : streams) {
        const auto isNamed = [&](const QString& name) {
            return stream.process.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (nameOrId.isEmpty() || stream.processId == nameOrId || isNamed(nameOrId) || isNamed(nameOrId + ".exe") ||
            stream.swapChain.compare(nameOrId, Qt::CaseInsensitive) == 0 ||
            (stream.run > 0 && ColumnName(nameOrId).plain == "run" + QString::number(stream.run)))
            return &stream;
    }
    return nullptr;
}

} // namespace tickwork
