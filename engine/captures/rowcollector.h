#pragma once

#include "capture.h"
#include "capturelayout.h"

#include <unordered_map>

namespace tickwork {

/// A number as a spreadsheet may have left it: with a decimal comma, groups of thousands or padding.
std::optional<double> readCellNumber(std::string_view text);

/// Turns a capture's cells into streams of frames, and keeps nothing else.
class RowCollector {
    Q_DECLARE_TR_FUNCTIONS(RowCollector)

public:
    explicit RowCollector(const CaptureLayout& layout);

    void cell(std::string_view text)
    {
        if (m_column < m_slots.size() && m_slots[m_column])
            m_slots[m_column]->assign(text);
        ++m_column;
        if (!text.empty())
            m_lastFilled = m_column;
    }
    void endRow();
    /// The row that ends next has no line break, so its last cell may be cut short.
    void expectCutRow() { m_mayBeCut = true; }

    std::size_t rows() const { return m_rows; }
    /// Throws a UserError for what an earlier row showed.
    void check() const;
    /// The streams that have frames, in any order.
    Capture finish();

private:
    struct Growing {
        Capture::Stream stream;
        std::vector<Nanos> elapsed{};
    };

    void addRow();
    std::optional<double> frameMs() const;
    Growing* streamOfRow();

    const CaptureLayout& m_layout;
    std::array<std::string, CaptureLayout::ColumnCount> m_cells;
    std::vector<std::string*> m_slots;
    std::size_t m_column = 0;
    std::size_t m_lastFilled = 0;
    std::size_t m_rows = 0;
    bool m_mayBeCut = false;
    QString m_problem;
    std::string m_key;
    std::unordered_map<std::string, std::size_t> m_streamOfKey;
    std::vector<Growing> m_streams;
};

} // namespace tickwork
