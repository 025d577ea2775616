#include "formats.h"
#include "rowreader.h"

#include <deque>
#include <future>
#include <thread>

namespace tickwork {

namespace {

/// Joins the parts of a table, in order.
class Table {
public:
    Table(const TableLayout& layout, const LogText& text) : raw(layout.raw), m_layout(layout), m_text(text) {}

    void add(RowReader part)
    {
        if (part.hasUnclosedQuote)
            throw UserError(Log::tr("a quote in row %1 is never closed").arg(m_rows + part.rows));
        if (part.tooWideRow)
            throw UserError(Log::tr("row %1 has more cells than the header's %2. If its numbers have decimal "
                                    "commas, save it with semicolons between cells, or with decimal points")
                                .arg(m_rows + *part.tooWideRow)
                                .arg(m_layout.roles.size()));
        m_rows += part.rows;
        m_bytes += part.bytes;
        m_text.checkRowsSoFar(m_rows, m_bytes);
        raw.unit = part.timeUnit ? part.timeUnit : raw.unit;
        raw.clockUnit = part.clockUnit ? part.clockUnit : raw.clockUnit;
        if (m_layout.skipsFrames(std::exchange(m_lastFrameNumber, part.lastFrameNumber), part.firstFrameNumber) &&
            !part.streams.empty())
            part.streams.front().second.rows.front().followsMissingRows = true;
        for (auto& [key, stream] : part.streams) {
            const auto [entry, isNew] = m_streamOfKey.try_emplace(key, raw.streams.size());
            if (isNew)
                raw.streams.push_back({std::move(stream.stream)});
            std::vector<LogRow>& rows = raw.streams[entry->second].rows;
            rows.insert(rows.end(), stream.rows.begin(), stream.rows.end());
        }
        LogText::checkStreams(raw.streams.size());
    }

    RawLog raw;

private:
    const TableLayout& m_layout;
    const LogText& m_text;
    std::size_t m_rows = 0;
    qint64 m_bytes = 0;
    double m_lastFrameNumber = NAN;
    std::unordered_map<std::string, std::size_t> m_streamOfKey;
};

} // namespace

RawLog readTable(LogText& text, const QString& chosenColumn)
{
    QString& start = text.start();
    if (start.size() == Log::longestLine && !start.contains('\n') && !start.contains('\r'))
        LogText::refuseLongLine();
    const TableLayout layout = TableLayout::find(start, chosenColumn);
    start.remove(0, layout.rowsStart);

    Table table(layout, text);
    const std::size_t mostAtOnce = std::clamp(std::thread::hardware_concurrency() + 1, 2U, 8U);
    std::deque<std::future<RowReader>> reading;
    for (QByteArray lines = text.nextLines(); !lines.isEmpty() || !reading.empty(); lines = text.nextLines()) {
        if (!lines.isEmpty())
            reading.push_back(std::async(std::launch::async, [&layout, lines] { return RowReader(layout, lines); }));
        if (lines.isEmpty() || reading.size() == mostAtOnce) {
            table.add(reading.front().get());
            reading.pop_front();
        }
    }
    return std::move(table.raw);
}

} // namespace tickwork
