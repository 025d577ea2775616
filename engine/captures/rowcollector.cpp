#include "rowcollector.h"

#include "cellnumber.h"
#include "usererror.h"

namespace tickwork {

namespace {

using Column = CaptureLayout::Column;

/// Ten years: far short of where nanoseconds overflow.
constexpr double longestCaptureMs = 3e11;
constexpr double longestFrameMs = 3'600'000;

std::optional<Nanos> asInterval(std::optional<double> ms)
{
    return ms && *ms >= 1e-6 && *ms <= longestFrameMs ? std::optional(fromMs(*ms)) : std::nullopt;
}

QString nameIn(std::string_view cell)
{
    // A leading apostrophe is how a name that looks like a formula is kept as text.
    const bool isGuarded =
        cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@\t\r").find(cell[1]) != std::string::npos;
    return QString::fromStdString(std::string(cell.substr(isGuarded ? 1 : 0, 200)));
}

/// Rows that cover far less time than passed between them are samples, and belong at the times that the log gives.
void placeSamples(Trace& trace, const std::vector<Nanos>& elapsed)
{
    if (elapsed.size() < 3)
        return;
    std::size_t sparse = 0;
    for (std::size_t i = 1; i < elapsed.size(); ++i)
        sparse += elapsed[i] - elapsed[i - 1] > trace.frames[i].interval * 3 / 2 ? 1 : 0;
    const Nanos span = elapsed.back() - elapsed.front();
    trace.sampled =
        sparse * 2 > elapsed.size() && span > (trace.frames.back().swap - trace.frames.front().swap) * 3 / 2;
    for (std::size_t i = 1; trace.sampled && i < elapsed.size(); ++i)
        trace.frames[i].swap = trace.frames.front().swap + (elapsed[i] - elapsed.front());
}

} // namespace

void RowCollector::add(const RowBatch& batch)
{
    for (const RowBatch::Row& row : batch.rows) {
        for (std::size_t i = 0; i < m_cells.size(); ++i)
            m_cells[i] = {batch.text.data() + row.cells[i].first, row.cells[i].second};
        addRow(row.width);
    }
}

std::optional<double> RowCollector::frameMs()
{
    const std::optional<double> time = readCellNumber(m_cells[Column::FrameTime]);
    if (time && m_layout.columns[Column::FrameWait]) {
        const std::optional<double> wait = readCellNumber(m_cells[Column::FrameWait]);
        return wait ? std::optional(*time + *wait) : std::nullopt;
    }
    // MangoHud wrote microseconds before 0.6.9 and milliseconds since, under one name. The product with FPS is about a
    // million for the one and a thousand for the other.
    if (!time || !m_layout.columns[Column::Fps])
        return time;
    if (const std::optional<double> fps = readCellNumber(m_cells[Column::Fps]); fps > 0 && *time > 0)
        m_unitsPerMs = *time * *fps > 30'000 ? 1000 : 1;
    return m_unitsPerMs ? std::optional(*time / *m_unitsPerMs) : std::nullopt;
}

RowCollector::Growing& RowCollector::streamOfRow()
{
    m_key.assign(m_cells[Column::Application])
        .append(1, '\0')
        .append(m_cells[Column::ProcessId])
        .append(1, '\0')
        .append(m_cells[Column::SwapChain]);
    if (const auto known = m_streamOfKey.find(m_key); known != m_streamOfKey.end())
        return m_streams[known->second];
    if (m_streams.size() == Capture::mostStreams)
        throw UserError(tr("it is past the limit of %1 processes and swap chains").arg(Capture::mostStreams));
    m_streamOfKey.emplace(m_key, m_streams.size());
    return m_streams.emplace_back(Growing{{nameIn(m_cells[Column::Application]), nameIn(m_cells[Column::ProcessId]),
                                           nameIn(m_cells[Column::SwapChain])}});
}

void RowCollector::addRow(std::size_t width)
{
    ++m_rows;
    const std::optional<Nanos> interval = asInterval(frameMs());
    // With a decimal point in the frame time, a cell too many is only a note beside the row.
    const bool hasPoint = m_cells[Column::FrameTime].find('.') != std::string_view::npos;
    if (width > m_layout.width && m_layout.separator == ',' && interval && !hasPoint)
        throw UserError(tr("row %1 has %2 cells under a header of %3. If its numbers have decimal commas, save it with "
                           "semicolons between cells, or with decimal points")
                            .arg(m_rows)
                            .arg(width)
                            .arg(m_layout.width));
    Growing& growing = streamOfRow();
    if (!interval) {
        ++growing.stream.skippedRows;
        return;
    }

    Trace& trace = growing.stream.trace;
    const WallTime swap = (trace.frames.empty() ? WallTime{} : trace.frames.back().swap) + *interval;
    if (toMs(swap.time_since_epoch()) > longestCaptureMs)
        throw UserError(tr("its frame times add up to more than the limit of ten years"));
    if (trace.frames.empty()) {
        if (const auto sync = readCellNumber(m_cells[Column::SyncInterval]); sync >= 0 && sync <= 4)
            trace.syncInterval = static_cast<int>(*sync);
    }
    trace.frames.push_back({swap, *interval});
    if (m_layout.columns[Column::Displayed])
        trace.displayIntervals.push_back(asInterval(readCellNumber(m_cells[Column::Displayed])));
    if (m_layout.columns[Column::Elapsed]) {
        const double ms = std::clamp(readCellNumber(m_cells[Column::Elapsed]).value_or(0) / 1e6, 0.0, longestCaptureMs);
        growing.elapsed.push_back(std::max(fromMs(ms), growing.elapsed.empty() ? 0ns : growing.elapsed.back()));
    }
}

Capture RowCollector::finish()
{
    Capture capture;
    capture.source = m_layout.source;
    for (Growing& growing : m_streams) {
        placeSamples(growing.stream.trace, growing.elapsed);
        capture.skippedRows += growing.stream.skippedRows;
        if (!growing.stream.trace.frames.empty())
            capture.streams.push_back(std::move(growing.stream));
    }
    std::map<std::pair<QString, QString>, int> streamsOfProcess;
    for (const Capture::Stream& stream : capture.streams)
        ++streamsOfProcess[{stream.process, stream.processId}];
    for (Capture::Stream& stream : capture.streams) {
        if (streamsOfProcess[{stream.process, stream.processId}] == 1)
            stream.swapChain.clear();
    }
    return capture;
}

} // namespace tickwork
