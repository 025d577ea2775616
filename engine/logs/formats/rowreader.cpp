#include "rowreader.h"

#include "cellnumber.h"
#include "csvsplitter.h"

namespace tickwork {

namespace {

QString nameIn(std::string_view cell)
{
    // A leading apostrophe is how a name that looks like a formula is kept as text.
    const bool isGuarded =
        cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@\t\r").find(cell[1]) != std::string::npos;
    return QString::fromStdString(std::string(cell.substr(isGuarded ? 1 : 0, 200)));
}

bool isOneOf(std::string_view cell, std::initializer_list<QLatin1String> words)
{
    return std::any_of(words.begin(), words.end(), [&](QLatin1String word) {
        return word.compare(QLatin1String(cell.data(), std::ssize(cell)), Qt::CaseInsensitive) == 0;
    });
}

PresentMode modeNamed(std::string_view cell)
{
    for (int number = 0; number < static_cast<int>(PresentMode::Count); ++number) {
        if (isOneOf(cell, {QLatin1String(nameOf(static_cast<PresentMode>(number)))}))
            return static_cast<PresentMode>(number);
    }
    return PresentMode::Unknown;
}

double readTime(std::string_view cell, std::optional<TimeUnit>& unit)
{
    if (const double number = readCellNumber(cell); !std::isnan(number))
        return number;
    if (const double seconds = readTimeOfDay(cell); !std::isnan(seconds)) {
        unit = inSeconds;
        return seconds;
    }
    const double ms = readDurationMs(cell);
    unit = std::isnan(ms) ? unit : inMilliseconds;
    return ms;
}

} // namespace

void fillField(LogRow& row, TableLayout::Role role, double value)
{
    using enum TableLayout::Role;
    using Fate = LogRow::Fate;
    // A double that is too large for a float is no time or rate.
    const float narrow = std::abs(value) < 1e30 ? static_cast<float>(value) : NAN;
    switch (role) {
    case Time:
        row.time = value;
        break;
    case Clock:
        row.clock = value;
        break;
    case Fps:
        row.fps = narrow;
        break;
    case Displayed:
        row.displayedMs = value;
        break;
    case Dropped:
        if (!std::isnan(value))
            row.fate = value == 0 ? Fate::Displayed : Fate::Dropped;
        break;
    case UntilDisplayed:
        row.untilDisplayedMs = narrow;
        if (!std::isnan(value) && row.fate == Fate::Unknown)
            row.fate = value == 0 ? Fate::Dropped : Fate::Displayed;
        break;
    case PresentMode:
        if (value > 0 && value < static_cast<int>(tickwork::PresentMode::Count))
            row.mode = static_cast<tickwork::PresentMode>(static_cast<int>(value));
        break;
    case AnimationError:
        row.animationErrorMs = narrow;
        break;
    case GameTimeStep:
        row.hasGameTime = value > 0;
        break;
    case InputLatency:
    case ClickLatency:
        if (value > 0 && (role == InputLatency || std::isnan(row.inputMs)))
            row.inputMs = narrow;
        break;
    case Cpu:
        row.cpuMs = std::fmax(row.cpuMs, narrow);
        break;
    case Gpu:
        row.gpuMs = narrow;
        break;
    default:
        break;
    }
}

RowReader::RowReader(const TableLayout& layout, const QByteArray& lines) : bytes(lines.size()), m_layout(layout)
{
    CsvSplitter splitter(layout.separator, *this);
    splitter.feed(lines);
    m_isAtEndOfFile = true;
    splitter.finish();
}

void RowReader::cell(std::string_view text)
{
    const TableLayout::Role role =
        m_column < m_layout.roles.size() ? m_layout.roles[m_column] : TableLayout::Role::None;
    if (m_column++ == 0 && !text.empty()) {
        using namespace Qt::StringLiterals;
        // Unreal's first column names what happened in the frame.
        if (m_layout.raw.format.rowsGrow)
            m_isFooter = isOneOf(text, {"EVENTS"_L1, "[HasHeaderRowAtEnd]"_L1});
        else
            m_row.startsWithWord = (text[0] < '+' || text[0] > '9') && text[0] != '#';
    }
    if (!text.empty())
        m_width = m_column;
    if (m_isAtEndOfFile) [[unlikely]] {
        hasUnclosedQuote =
            text.substr(0, text.find_last_not_of("\r\n") + 1).find_first_of("\r\n") != std::string_view::npos;
        // With no line break after it and cells still to come, this one was cut short.
        if (m_column < m_layout.roles.size())
            return;
    }
    if (role != TableLayout::Role::None)
        readCell(role, text);
}

void RowReader::readCell(TableLayout::Role role, std::string_view text)
{
    using enum TableLayout::Role;
    using namespace Qt::StringLiterals;
    switch (role) {
    case Application:
    case ProcessId:
    case SwapChain:
        if (std::string& name = m_names.at(static_cast<std::size_t>(role) - static_cast<std::size_t>(Application));
            name != text) {
            name = text;
            m_namesChanged = true;
        }
        break;
    case Time:
        m_row.time = readTime(text, timeUnit);
        m_timeHasPoint = text.find('.') != std::string_view::npos;
        m_row.mayBeThousands = !m_timeHasPoint && text.size() > 4 && text[text.size() - 4] == ',';
        break;
    case Clock:
        m_row.clock = readTime(text, clockUnit);
        break;
    case Fps:
        fillField(m_row, role, readRate(text));
        break;
    case FrameNumber:
        if (const double number = readCellNumber(text); !std::isnan(number)) {
            m_row.followsMissingRows = m_layout.skipsFrames(std::exchange(lastFrameNumber, number), number);
            firstFrameNumber = std::isnan(firstFrameNumber) ? number : firstFrameNumber;
        }
        break;
    case Wait:
        m_wait = readCellNumber(text);
        break;
    case SyncInterval:
        m_syncInterval = text.size() == 1 ? text[0] : '\0';
        break;
    case PresentMode:
        if (m_modeName != text)
            m_mode = modeNamed(m_modeName = text);
        m_row.mode = m_mode;
        break;
    case FrameType:
        m_row.isGenerated =
            !isOneOf(text, {"Application"_L1, ""_L1, "NA"_L1, "Unknown"_L1, "Unspecified"_L1, "NotSet"_L1});
        break;
    case Dropped:
        fillField(m_row, role,
                  text.size() > 1 && isOneOf(text, {"true"_L1, "false"_L1}) ? (text.size() == 4 ? 1 : 0)
                                                                            : readCellNumber(text));
        break;
    case Displayed:
    case UntilDisplayed:
        // PresentMon writes 0 or NA for a frame that was not displayed. Any other unreadable cell says nothing.
        fillField(m_row, role, text.size() == 2 && isOneOf(text, {"NA"_L1}) ? 0 : readCellNumber(text));
        break;
    default:
        fillField(m_row, role, readCellNumber(text));
    }
}

RawStream& RowReader::streamOfRow()
{
    if (std::exchange(m_namesChanged, false)) {
        const std::string key = m_names[0] + '\0' + m_names[1] + '\0' + m_names[2];
        const auto [entry, isNew] = m_streamOfKey.try_emplace(key, streams.size());
        m_stream = entry->second;
        if (isNew)
            streams.emplace_back(key, RawStream{{nameIn(m_names[0]), nameIn(m_names[1]), nameIn(m_names[2])}});
    }
    return streams[m_stream].second;
}

void RowReader::endRow()
{
    if (!std::exchange(m_isFooter, false) && m_width > 0) {
        ++rows;
        // With a decimal point in the frame time, a cell too many is only a note beside the row.
        if (m_width > m_layout.roles.size() && m_layout.separator == ',' && m_row.time >= 0 && !m_timeHasPoint &&
            !tooWideRow && !m_layout.raw.format.rowsGrow)
            tooWideRow = rows;
        if (m_hasWait) {
            m_row.cpuMs = static_cast<float>(std::clamp(m_row.time, -1.0, 1e30));
            m_row.time += m_wait;
        }
        RawStream& stream = streamOfRow();
        stream.rows.push_back(m_row);
        if (!stream.stream.trace.syncInterval && m_syncInterval >= '0' && m_syncInterval <= '4')
            stream.stream.trace.syncInterval = m_syncInterval - '0';
    }
    m_row = {};
    m_wait = NAN;
    m_column = 0;
    m_width = 0;
}

} // namespace tickwork
