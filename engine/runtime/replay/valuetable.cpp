#include "valuetable.h"

#include "csvtext.h"
#include "files.h"
#include "replaycursor.h"
#include "verification.h"

#include <charconv>
#include <cstring>

namespace tickwork {

namespace {

/// A stored row is this, and then a column's number and a value for each cell.
struct RowHead {
    std::int64_t tick;
    double seconds;
    std::size_t cells;
};
constexpr std::size_t cellBytes = sizeof(std::uint32_t) + sizeof(double);

template <typename T>
void appendRaw(std::string& bytes, const T& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename T>
T takeRaw(std::string_view& bytes)
{
    T value{};
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

/// The fewest digits that read back as the same number.
template <typename Number>
void appendDecimal(std::string& text, Number value)
{
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

/// Takes one row's cells from `bytes`. `cells` has a place for each column.
void appendCsvRow(std::string& csv, const RowHead& head, std::string_view& bytes,
                  std::vector<std::optional<double>>& cells)
{
    std::fill(cells.begin(), cells.end(), std::nullopt);
    for (std::size_t i = 0; i < head.cells; ++i) {
        std::optional<double>& cell = cells[takeRaw<std::uint32_t>(bytes)];
        cell = cell.value_or(takeRaw<double>(bytes));
    }
    appendDecimal(csv, head.tick);
    appendDecimal(csv += ',', head.seconds);
    for (const std::optional<double>& cell : cells) {
        csv += ',';
        if (cell && std::isnan(*cell))
            csv += "nan";
        else if (cell)
            appendDecimal(csv, *cell);
    }
    csv += '\n';
}

} // namespace

const Scene* ValueTable::add(const GameSession& session)
{
    if (session.tick() <= m_lastTick)
        return nullptr;
    m_lastTick = session.tick();
    session.render(m_scene);
    m_row.assign(sizeof(RowHead), 0);
    const auto layout = m_layout.lock();
    for (const WatchedValue& value : m_scene.watched()) {
        if (const std::optional<std::uint32_t> column = layout->columns.add(value.name)) {
            appendRaw(m_row, *column);
            appendRaw(m_row, value.value);
        } else {
            layout->lacksColumns = true;
        }
    }
    const RowHead head{m_lastTick, toSeconds(session.time()), (m_row.size() - sizeof(RowHead)) / cellBytes};
    std::memcpy(m_row.data(), &head, sizeof head);
    m_rows.append(m_row);
    return &m_scene;
}

void ValueTable::cutAfter(std::int64_t tick)
{
    if (tick >= m_lastTick)
        return;
    m_lastTick = tick;
    const auto layout = m_layout.lock();
    std::erase_if(layout->cuts, [&](const Cut& earlier) { return earlier.tick >= tick; });
    layout->cuts.push_back({m_rows.size(), tick});
}

ValueTable::Outcome ValueTable::save(const QString& path)
{
    constexpr std::int64_t partBytes = 1 << 20;
    std::int64_t size = 0;
    const Layout layout = m_layout.with([&](const Layout& present) {
        size = m_rows.size();
        return present;
    });
    Outcome outcome;
    Files::save(path, [&](QIODevice& file) {
        QByteArray header = "tick,time";
        for (const std::string& name : layout.columns.names())
            header += ',' + csvText(QString::fromStdString(name));
        file.write(header + '\n');

        std::vector<std::optional<double>> cells(layout.columns.names().size());
        auto cut = layout.cuts.begin();
        std::string stored;
        std::string csv;
        for (std::int64_t read = 0; read < size;) {
            const std::int64_t length = std::min(partBytes, size - read);
            stored += m_rows.read(std::exchange(read, read + length), length);
            std::string_view rest = stored;
            // The last row of a part may go on in the next.
            for (std::string_view row = rest; row.size() >= sizeof(RowHead); rest = row) {
                const auto head = takeRaw<RowHead>(row);
                if (row.size() < head.cells * cellBytes)
                    break;
                while (cut != layout.cuts.end() && cut->offset <= read - std::ssize(rest))
                    ++cut;
                if (cut != layout.cuts.end() && head.tick > cut->tick) {
                    row.remove_prefix(head.cells * cellBytes);
                } else {
                    appendCsvRow(csv, head, row, cells);
                    ++outcome.rows;
                }
            }
            stored = std::string(rest);
            file.write(csv.data(), std::ssize(csv));
            csv.clear();
        }
    });
    if (layout.lacksColumns)
        outcome.notes << tr("%1 has only the first %2 watched values.").arg(path).arg(mostColumns);
    if (layout.columns.names().empty() && outcome.rows > 0)
        outcome.notes << tr("%1 has only ticks and times, since this game watches no values.").arg(path);
    return outcome;
}

ValueTable::Outcome ValueTable::saveRun(const std::shared_ptr<Recording>& recording, const QString& path,
                                        const GoOn& goOn, SpanSink* sink)
{
    ValueTable table;
    std::optional<ReplayCursor> replay;
    QString failure;
    try {
        for (replay.emplace(recording, sink); !replay->isAtEnd();) {
            if (!goOn(static_cast<double>(replay->tick()) / static_cast<double>(replay->length()))) {
                replay->finish();
                return {};
            }
            replay->step();
            replay->compare(*table.add(replay->session()));
            if (replay->tick() % 1024 == 0)
                table.spool();
        }
        if (const std::optional<GamePosition> crash = replay->crashAhead())
            failure = describeCrash(*crash);
        replay->finish();
    } catch (const GameError& error) {
        failure = describeFailure(error, replay ? replay->tick() : 0);
    }
    goOn(1);
    Outcome outcome = table.save(path);
    if (const auto difference = replay ? replay->comparison().difference : std::nullopt)
        outcome.notes << tr("From tick %1 the game is not what was recorded, so the values may not be the first run's.")
                             .arg(difference->tick);
    outcome.hasFailed = !failure.isEmpty();
    if (outcome.hasFailed)
        outcome.notes << failure;
    return outcome;
}

} // namespace tickwork
