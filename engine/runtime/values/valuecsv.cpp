#include "valuecsv.h"

#include "csvtext.h"
#include "files.h"
#include "usererror.h"
#include "valuefiller.h"
#include "verification.h"

#include <charconv>

namespace tickwork {

namespace {

/// The fewest digits that read back as the same number. A whole number is never given an exponent.
template <typename Number>
void appendDecimal(std::string& text, Number value)
{
    if constexpr (std::is_floating_point_v<Number>) {
        if (value != 0 && std::abs(value) < 1e15 && value == std::trunc(value))
            return appendDecimal(text, static_cast<std::int64_t>(value));
    }
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

QByteArray headerOf(const std::vector<ValueLog::Series>& all)
{
    QByteArrayList headings{"tick", "time"};
    for (const ValueLog::Series& series : all) {
        std::string text = series.unit.empty() ? series.label : series.label + " [" + series.unit + ']';
        while (headings.contains(csvText(QString::fromStdString(text))))
            text += " (watched)";
        headings << csvText(QString::fromStdString(text));
    }
    return headings.join(',') + '\n';
}

} // namespace

ValueCsv::Outcome ValueCsv::save(ValueLog& log, const QString& path)
{
    Outcome outcome{.rows = log.lastPlayedTick()};
    const std::vector<ValueLog::Series> series = log.series();
    Files::save(path, [&](QIODevice& file) {
        file.write(headerOf(series));
        std::vector<ValueLog::Cells> columns(series.size());
        std::string csv;
        for (std::int64_t tick = 1; tick <= outcome.rows; ++tick) {
            const auto place = static_cast<std::size_t>(tick % ValueLog::chunkTicks);
            for (std::size_t i = 0; (place == 0 || tick == 1) && i < series.size(); ++i) {
                if (!log.read(series[i].label, tick / ValueLog::chunkTicks, columns[i]))
                    Files::failToWrite(path, tr("its values could not be read back from their temporary file"));
            }
            appendDecimal(csv, tick);
            appendDecimal(csv += ',', toSeconds(log.timeOf(tick)));
            for (const ValueLog::Cells& column : columns) {
                csv += ',';
                if (column[place].hasValue())
                    appendDecimal(csv, column[place].value());
            }
            csv += '\n';
            if (csv.size() > 1 << 20 || tick == outcome.rows) {
                file.write(csv.data(), std::ssize(csv));
                csv.clear();
            }
        }
    });
    if (log.lacksSeries())
        outcome.notes << tr("%1 lacks some watched values: there can be %2, of which %3 may repeat a name.")
                             .arg(path, QString::number(ValueLabels::most), QString::number(ValueLabels::mostRepeats));
    if (series.empty() && outcome.rows > 0)
        outcome.notes << tr("%1 has only ticks and times, since this game watches no values.").arg(path);
    return outcome;
}

ValueCsv::Outcome ValueCsv::saveRun(const RecordingSnapshot& recording, const QString& path, const GoOn& goOn,
                                    SpanSink* sink)
{
    recording.recording->checkStartIsSafe();
    const auto log = std::make_shared<ValueLog>(true);
    const ValueFiller::Outcome played = ValueFiller(log).play(recording, recording.reader.length(), goOn, sink);
    if (!goOn(1))
        return {};
    Outcome outcome = save(*log, path);
    const QString failure = played.failure.isEmpty() && played.crash ? describeCrash(*played.crash) : played.failure;
    outcome.hasFailed = !failure.isEmpty();
    outcome.notes << played.difference << failure;
    outcome.notes.removeAll(QString());
    return outcome;
}

} // namespace tickwork
