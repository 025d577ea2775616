// Each line of MSI Afterburner's log starts with its kind, and then the date and time. A session is a line of kind 1
// (the GPUs), one of kind 2 (the columns' names), and any number of kind 80 (a sample). Later sessions are appended,
// and may have other columns.
#include "cellnumber.h"
#include "csvsplitter.h"
#include "formats.h"

#include <QRegularExpression>

namespace tickwork {

namespace {

class Sessions {
public:
    void cell(std::string_view text)
    {
        const auto asString = [&] { return QString::fromUtf8(text.data(), std::ssize(text)).trimmed(); };
        if (m_column == 0) {
            m_kind = readCellNumber(text);
            if (m_kind == namesKind)
                m_rateColumns.clear();
            if (m_kind == namesKind && raw.streams.empty())
                raw.unusedColumns.clear();
        } else if (m_column == 1) {
            m_row.clock = readTimeOfDay(text);
        } else if (m_kind == gpusKind) {
            m_gpus << asString();
        } else if (m_kind == namesKind && ColumnName(asString()).plain == "framerate") {
            m_rateColumns << m_column;
        } else if (m_kind == namesKind && !text.empty() && raw.streams.empty()) {
            raw.unusedColumns << asString().left(200);
        } else if (m_kind == sampleKind && !(m_row.fps > 0) && m_rateColumns.contains(m_column)) {
            m_row.fps = static_cast<float>(std::clamp(readCellNumber(text), 0.0, 1e9));
        }
        ++m_column;
        m_width = text.empty() ? m_width : m_column;
    }

    void endRow()
    {
        if (m_kind == gpusKind) {
            m_gpus.removeAll(QString());
            raw.hardware.note("gpu", std::exchange(m_gpus, {}).join(", "));
        } else if (m_kind == namesKind && !m_rateColumns.isEmpty()) {
            raw.streams.emplace_back();
            m_namesWidth = m_width;
        } else if (m_kind == sampleKind && !m_rateColumns.isEmpty()) {
            raw.streams.back().rows.push_back(m_row);
            ++rows;
            tooWideRows += m_width > m_namesWidth ? 1 : 0;
        }
        m_row = {};
        m_column = 0;
    }

    RawLog raw;
    std::size_t rows = 0;
    std::size_t tooWideRows = 0;

private:
    static constexpr double gpusKind = 1;
    static constexpr double namesKind = 2;
    static constexpr double sampleKind = 80;

    double m_kind = 0;
    int m_column = 0;
    int m_width = 0; ///< Up to the last cell that is not empty.
    int m_namesWidth = 0;
    QList<int> m_rateColumns; ///< A name may be repeated, with values under only one.
    QStringList m_gpus;
    LogRow m_row;
};

} // namespace

std::optional<char> afterburnersSeparator(const QString& start)
{
    // Its title or, where that was lost, the line of names.
    static const QRegularExpression sign(
        R"((?:^|[\r\n])[ "]*(?:0+[ "]*([,;\t|]).{0,60}Hardware.monitoring.log|0?2[ "]*([,;\t|])[^,;\t|]*\d:\d\d.*Frame(?:rate|time)))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = sign.match(start.left(16'384));
    const QString separator = match.captured(1) + match.captured(2);
    return separator.isEmpty() ? std::nullopt : std::optional(separator.front().toLatin1());
}

RawLog readAfterburner(LogText& text, char separator)
{
    Sessions sessions;
    CsvSplitter splitter(separator, sessions);
    qint64 bytes = 0;
    for (QByteArray lines = text.nextLines(); !lines.isEmpty(); lines = text.nextLines()) {
        splitter.feed(lines);
        bytes += lines.size();
        text.checkRowsSoFar(sessions.rows, bytes);
        LogText::checkStreams(sessions.raw.streams.size());
    }
    splitter.finish();
    if (sessions.raw.streams.empty())
        throw UserError(Log::tr("it is MSI Afterburner's log, but has no Framerate column. Tick Framerate under "
                                "Monitoring, and record again"));
    if (separator == ',' && sessions.tooWideRows * 2 > sessions.rows)
        throw UserError(Log::tr("its rows have more cells than its header. If its numbers have decimal commas, "
                                "save it with semicolons between cells, or with decimal points"));
    sessions.raw.format = {.tool = "MSI Afterburner", .streamsAreRuns = true};
    sessions.raw.holds = RawLog::Holds::Nothing;
    sessions.raw.clockUnit = inSeconds;
    return std::move(sessions.raw);
}

} // namespace tickwork
