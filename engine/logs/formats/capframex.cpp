// CapFrameX's record is {"Info": {"Processor": ...}, "Runs": [{"CaptureData": {"MsBetweenPresents": [...], ...}}]},
// with an array for each of PresentMon's columns. It is read as it streams by, so that only the arrays that matter are
// kept.
#include "cellnumber.h"
#include "formats.h"
#include "rowreader.h"
#include "wording.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

namespace tickwork {

namespace {

// NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static): RapidJSON names these.

class JsonBytes {
public:
    using Ch = char;

    explicit JsonBytes(LogText& text) : m_text(text) { refill(); }

    char Peek() const { return *m_next; }
    char Take()
    {
        const char taken = *m_next++;
        if (m_next >= m_end) [[unlikely]]
            refill();
        return taken;
    }
    std::size_t Tell() const { return m_before + static_cast<std::size_t>(m_next - m_part.constData()); }
    bool hasEnded() const { return m_part.isEmpty(); }

    char* PutBegin() { return nullptr; }
    void Put(char /*unused*/) {}
    std::size_t PutEnd(char* /*unused*/) { return 0; }

private:
    /// An empty part still holds the zero at which RapidJSON stops.
    void refill()
    {
        m_before += static_cast<std::size_t>(m_part.size());
        m_part = m_text.nextPart();
        m_next = m_part.constData();
        m_end = m_next + m_part.size();
    }

    LogText& m_text;
    QByteArray m_part;
    const char* m_next = nullptr;
    const char* m_end = nullptr;
    std::size_t m_before = 0;
};

class Record : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Record> {
public:
    explicit Record(const QString& chosenColumn) : m_chosenColumn(chosenColumn) {}

    bool StartObject() { return enter(); }
    bool StartArray()
    {
        if (isAt({"runs", "", "capturedata"}, 4))
            startColumn();
        return enter();
    }
    bool EndObject(rapidjson::SizeType /*count*/) { return leave(); }
    bool EndArray(rapidjson::SizeType /*count*/)
    {
        if (m_path.size() == cellDepth)
            m_column = nullptr;
        return leave();
    }
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/)
    {
        m_path.back() = QString::fromUtf8(text, std::min<qsizetype>(length, 200));
        return true;
    }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/)
    {
        if (m_column)
            return add(readCellNumber({text, length}));
        if (isAt({"info"}, 2))
            noteInfo(QString::fromUtf8(text, length));
        return true;
    }
    bool Double(double value) { return add(std::isfinite(value) ? value : NAN); }
    bool Int64(std::int64_t value) { return add(static_cast<double>(value)); }
    bool Uint64(std::uint64_t value) { return add(static_cast<double>(value)); }
    bool Int(int value) { return add(value); }
    bool Uint(unsigned value) { return add(value); }
    bool Bool(bool value) { return add(value ? 1 : 0); }
    bool Null() { return add(NAN); }
    // NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static)

    RawLog finish()
    {
        if (!m_hasRuns)
            throw UserError(Log::tr("it is JSON, but not a CapFrameX record, which has Runs with CaptureData"));
        for (RawStream& run : m_raw.streams)
            run.stream.process = m_process;
        if (m_nestedCells > 0)
            m_raw.warnings.emplace_back([count = m_nestedCells] {
                return Log::tr("Values that are no numbers, and are left out: %1.").arg(count);
            });
        m_raw.format = {.tool = "CapFrameX", .streamsAreRuns = true};
        m_raw.hardware = m_hardware;
        return std::move(m_raw);
    }

private:
    /// The record, its runs, one run, its data, and one column.
    static constexpr qsizetype cellDepth = 5;

    void warn(const Log::Warning& warning)
    {
        if (!std::exchange(m_hasWarnedOfColumns, true))
            m_raw.warnings.push_back(warning);
    }

    bool isAt(std::initializer_list<const char*> start, qsizetype depth) const
    {
        return m_path.size() == depth &&
               std::equal(start.begin(), start.end(), m_path.begin(), [](const char* name, const QString& key) {
                   return key.compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
               });
    }

    bool enter()
    {
        constexpr qsizetype deepest = 100;
        m_path.emplace_back();
        return m_path.size() < deepest;
    }

    bool leave()
    {
        m_path.pop_back();
        // An array or an object where a number should be is one unreadable cell.
        m_nestedCells += m_column && m_path.size() == cellDepth ? 1 : 0;
        add(NAN);
        if (isAt({"runs", "", "capturedata"}, 3))
            finishRun();
        return true;
    }

    void noteInfo(const QString& value)
    {
        m_hardware.note(m_path.back(), value);
        if (isAt({"info", "processname"}, 2) || (isAt({"info", "gamename"}, 2) && m_process.isEmpty()))
            m_process = value.left(200);
    }

    void startColumn()
    {
        const QString& name = m_path.back();
        m_names << name;
        LogText::checkStreams(static_cast<std::size_t>(m_names.size()));
        // Whether a column matters can depend on others that come later, so it is tried beside the ones that decide.
        for (const char* other : {"GpuActive", "MsInPresentAPI", "AnimationError"}) {
            const auto layout = TableLayout::of({name, "MsBetweenPresents", other, m_chosenColumn}, m_chosenColumn);
            if (layout && layout->roles.front() != TableLayout::Role::None)
                m_column = &m_columns[m_names.size() - 1];
        }
    }

    bool add(double value)
    {
        if (m_column && m_path.size() == cellDepth) {
            m_column->push_back(value);
            if (m_rows + m_column->size() > Log::mostRows)
                LogText::checkRows(m_rows + m_column->size());
        }
        return true;
    }

    /// Nothing tells which of the frame times are missing, so only the first is kept, which the clock cannot give.
    void timeByClock(std::vector<double>& times, const std::vector<double>& clock, double timePerClock)
    {
        warn([stamps = clock.size(), count = times.size()] {
            return Log::tr("It has %1 timestamps, but only %2 frame times. The frames were timed by the timestamps.")
                .arg(stamps)
                .arg(count);
        });
        times.resize(clock.size(), NAN);
        for (std::size_t i = 1; i < clock.size(); ++i)
            times[i] = (clock[i] - clock[i - 1]) * timePerClock;
    }

    /// The values of a column of another length cannot be matched with their frames.
    bool hasEveryRow(const QString& name, std::size_t values, std::size_t frames, bool isCountSure)
    {
        const auto lengths = [name = Wording::printable(name), values, frames] {
            return Log::tr("\"%1\" has %2 values, beside %3 frame times")
                .arg(name, QString::number(values), QString::number(frames));
        };
        if (values > frames && !isCountSure)
            throw UserError(Log::tr("some of its frames are missing: %1").arg(lengths()));
        if (values != frames)
            warn([lengths] { return Log::tr("%1, and is left out.").arg(lengths()); });
        return values == frames;
    }

    void finishRun()
    {
        const QStringList names = std::exchange(m_names, {});
        std::map<qsizetype, std::vector<double>> columns = std::exchange(m_columns, {});
        m_hasRuns = true;
        if (names.isEmpty())
            return;
        const std::optional<TableLayout> layout = TableLayout::of(names, m_chosenColumn);
        if (!layout)
            TableLayout::refuseColumns(names, m_chosenColumn);
        if (m_raw.streams.empty()) {
            m_raw = layout->raw;
            m_firstColumnCount = columns.size();
        }
        if (layout->raw.holds != m_raw.holds || layout->raw.unit != m_raw.unit)
            throw UserError(Log::tr("its runs have their frame times in different columns, \"%1\" and \"%2\"")
                                .arg(m_raw.column, layout->raw.column));
        if (columns.size() != m_firstColumnCount || layout->raw.column != m_raw.column)
            warn([] {
                return Log::tr("Its runs do not have the same columns, so some figures cover only some of them.");
            });

        std::vector<double>& times = columns[layout->indexOf(TableLayout::Role::Time)];
        const qsizetype clock = layout->indexOf(TableLayout::Role::Clock);
        if (clock >= 0 && columns[clock].size() > times.size() && layout->raw.clockUnit && layout->raw.unit)
            timeByClock(times, columns[clock], layout->raw.clockUnit->ms / layout->raw.unit->ms);
        const bool isCountSure = clock >= 0 && columns[clock].size() == times.size();
        RawStream& run = m_raw.streams.emplace_back();
        run.rows.resize(times.size());
        for (auto& [index, values] : columns) {
            const TableLayout::Role role = layout->roles.value(index);
            if (role == TableLayout::Role::None || values.empty() ||
                !hasEveryRow(names[index], values.size(), times.size(), isCountSure))
                continue;
            for (std::size_t i = 0; i < values.size(); ++i)
                fillField(run.rows[i], role, values[i]);
            if (role == TableLayout::Role::SyncInterval && values[0] >= 0 && values[0] <= 4)
                run.stream.trace.syncInterval = static_cast<int>(values[0]);
        }
        m_rows += run.rows.size();
        LogText::checkStreams(m_raw.streams.size());
    }

    const QString& m_chosenColumn;
    QStringList m_path; ///< The key at each level, which is empty for an array.
    QStringList m_names;
    std::map<qsizetype, std::vector<double>> m_columns; ///< By their place in m_names.
    std::vector<double>* m_column = nullptr;
    std::size_t m_rows = 0;
    bool m_hasRuns = false;
    std::size_t m_nestedCells = 0;
    std::size_t m_firstColumnCount = 0;
    bool m_hasWarnedOfColumns = false;
    QString m_process;
    Hardware m_hardware;
    RawLog m_raw;
};

} // namespace

RawLog readCapFrameX(LogText& text, const QString& chosenColumn)
{
    JsonBytes bytes(text);
    Record record(chosenColumn);
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag>(bytes, record);
    if (result.IsError() && bytes.hasEnded())
        throw UserError(Log::tr("its JSON is cut short"));
    if (result.IsError())
        throw UserError(Log::tr("its JSON is damaged at byte %1 (%2)")
                            .arg(result.Offset())
                            .arg(rapidjson::GetParseError_En(result.Code())));
    return record.finish();
}

} // namespace tickwork
