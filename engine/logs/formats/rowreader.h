#pragma once

#include "tablelayout.h"

#include <string>
#include <unordered_map>

namespace tickwork {

/// Puts a cell's number into the field of the row that its role fills.
void fillField(LogRow& row, TableLayout::Role role, double value);

/// Reads some whole lines of a table. It shares nothing, so that several can work side by side.
class RowReader {
public:
    RowReader(const TableLayout& layout, const QByteArray& lines);

    /// In the order of their first rows. Each has a key that is made of its three names.
    std::vector<std::pair<std::string, RawStream>> streams;
    std::size_t rows = 0;
    qint64 bytes = 0;
    /// The first row, counted from 1, that seems to have decimal commas between comma separators.
    std::optional<std::size_t> tooWideRow;
    bool hasUnclosedQuote = false;
    /// Set if the cells have shown their unit, as a time of day or "16.7 ms" does.
    std::optional<TimeUnit> timeUnit;
    std::optional<TimeUnit> clockUnit;
    /// Of the first and the last row that have one.
    double firstFrameNumber = NAN;
    double lastFrameNumber = NAN;

    /// For CsvSplitter.
    void cell(std::string_view text);
    void endRow();

private:
    void readCell(TableLayout::Role role, std::string_view text);
    RawStream& streamOfRow();

    const TableLayout& m_layout;
    bool m_hasWait = m_layout.indexOf(TableLayout::Role::Wait) >= 0;
    LogRow m_row;
    double m_wait = NAN;
    char m_syncInterval = 0;
    std::string m_modeName;
    PresentMode m_mode = PresentMode::Unknown;
    bool m_isFooter = false;
    std::array<std::string, 3> m_names;
    qsizetype m_column = 0;
    qsizetype m_width = 0; ///< Up to the row's last cell that is not empty.
    bool m_timeHasPoint = false;
    bool m_isAtEndOfFile = false;
    bool m_namesChanged = true;
    std::size_t m_stream = 0;
    std::unordered_map<std::string, std::size_t> m_streamOfKey;
};

} // namespace tickwork
