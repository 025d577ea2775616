#pragma once

#include <csv.h>

#include <QByteArrayView>

#include <string_view>

namespace tickwork {

/// libcsv, for a handler with `cell(std::string_view)` and `endRow()`. Neither may throw, since C code calls them.
template <typename Handler>
class CsvSplitter {
public:
    CsvSplitter(char separator, Handler& handler) : m_handler(handler)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, 1 << 16);
    }
    CsvSplitter(const CsvSplitter&) = delete;
    CsvSplitter& operator=(const CsvSplitter&) = delete;
    ~CsvSplitter() { csv_free(&m_parser); }

    void feed(QByteArrayView text)
    {
        csv_parse(&m_parser, text.data(), static_cast<std::size_t>(text.size()), cell, endRow, &m_handler);
    }
    /// Ends a last row that has no line break.
    void finish() { csv_fini(&m_parser, cell, endRow, &m_handler); }

private:
    static void cell(void* text, std::size_t length, void* handler)
    {
        static_cast<Handler*>(handler)->cell({static_cast<const char*>(text), length});
    }
    static void endRow(int /*ending*/, void* handler) { static_cast<Handler*>(handler)->endRow(); }

    csv_parser m_parser{};
    Handler& m_handler;
};

} // namespace tickwork
