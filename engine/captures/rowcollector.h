#pragma once

#include "capture.h"
#include "rowcutter.h"

#include <unordered_map>

namespace tickwork {

/// Turns a capture's cells into streams of frames, and keeps nothing else.
class RowCollector {
    Q_DECLARE_TR_FUNCTIONS(RowCollector)

public:
    explicit RowCollector(const CaptureLayout& layout) : m_layout(layout) {}

    /// Throws a UserError for a row that cannot be read safely, or past a limit.
    void add(const RowBatch& batch);
    /// The streams that have frames, in any order.
    Capture finish();

private:
    struct Growing {
        Capture::Stream stream;
        std::vector<Nanos> elapsed{};
    };

    void addRow(std::size_t width);
    std::optional<double> frameMs();
    Growing& streamOfRow();

    const CaptureLayout& m_layout;
    std::array<std::string_view, CaptureLayout::ColumnCount> m_cells;
    std::size_t m_rows = 0;
    /// As the last row with an FPS showed it.
    std::optional<double> m_unitsPerMs;
    std::string m_key;
    std::unordered_map<std::string, std::size_t> m_streamOfKey;
    std::vector<Growing> m_streams;
};

} // namespace tickwork
