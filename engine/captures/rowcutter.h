#pragma once

#include "capturelayout.h"

#include <string>
#include <utility>
#include <vector>

namespace tickwork {

/// Some rows of a capture, cut down to the cells that matter.
struct RowBatch {
    struct Row {
        /// Where each cell starts in `text`, and its length.
        std::array<std::pair<std::uint32_t, std::uint32_t>, CaptureLayout::ColumnCount> cells{};
        std::size_t width = 0; ///< Up to its last cell that is not empty.
    };

    std::string text;
    std::vector<Row> rows;
};

/// A CsvSplitter's handler. It only copies, so that numbers can be read on another thread meanwhile.
class RowCutter {
public:
    explicit RowCutter(const CaptureLayout& layout) : m_roles(layout.width)
    {
        for (std::size_t role = 0; role < layout.columns.size(); ++role) {
            if (const std::optional<std::size_t>& place = layout.columns.at(role))
                m_roles[*place] = role;
        }
    }

    void cell(std::string_view text)
    {
        if (m_column < m_roles.size() && m_roles[m_column]) {
            m_row.cells[*m_roles[m_column]] = {static_cast<std::uint32_t>(m_batch.text.size()),
                                               static_cast<std::uint32_t>(text.size())};
            m_batch.text += text;
        }
        ++m_column;
        if (!text.empty())
            m_row.width = m_column;
    }

    void endRow()
    {
        if (m_mayBeCut && m_column < m_roles.size() && m_column > 0 && m_roles[m_column - 1])
            m_row.cells[*m_roles[m_column - 1]] = {};
        if (m_row.width > 0)
            m_batch.rows.push_back(m_row);
        m_row = {};
        m_column = 0;
        m_rowsEnded = true;
    }

    /// Whether any row has ended, even an empty one, since the last call.
    bool takeRowsEnded() { return std::exchange(m_rowsEnded, false); }

    /// The row that ends next has no line break, so its last cell may be cut short.
    void expectCutRow() { m_mayBeCut = true; }

    /// Gives the finished rows in exchange for a batch whose storage it can use again.
    void exchange(RowBatch& batch)
    {
        std::swap(batch, m_batch);
        m_batch.rows.clear();
        m_batch.text.clear();
        for (auto& [start, length] : m_row.cells)
            m_batch.text.append(batch.text, std::exchange(start, static_cast<std::uint32_t>(m_batch.text.size())),
                                length);
    }

private:
    std::vector<std::optional<std::size_t>> m_roles;
    RowBatch m_batch;
    RowBatch::Row m_row;
    std::size_t m_column = 0;
    bool m_rowsEnded = false;
    bool m_mayBeCut = false;
};

} // namespace tickwork
