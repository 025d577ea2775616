#include "rowdetails.h"

namespace tickwork {

namespace {

bool hasAnimationError(const LogRow& row)
{
    return std::abs(row.animationErrorMs) <= longestFrameMs && row.fate != LogRow::Fate::Dropped;
}

/// An estimate moves on with the CPU, so a frame in which game time stood still shows that the game's own was known.
bool showsGameTimes(const std::vector<LogRow>& rows)
{
    const auto stoodStill = [](const LogRow& row) {
        return row.displayedMs > 2 && row.time > 2 && std::abs(row.animationErrorMs + row.displayedMs) < 0.25;
    };
    return std::any_of(rows.begin(), rows.end(), [](const LogRow& row) { return row.hasGameTime; }) ||
           std::count_if(rows.begin(), rows.end(), stoodStill) * 50 > std::ssize(rows);
}

} // namespace

RowDetails::RowDetails(Trace& trace, const std::vector<LogRow>& rows, const RawLog& raw)
    : m_trace(trace), m_raw(raw),
      m_hasWork(std::any_of(rows.begin(), rows.end(), [](const LogRow& row) { return row.gpuMs > 0; })),
      m_hasErrors(std::any_of(rows.begin(), rows.end(), hasAnimationError)), m_before(rows.data())
{
    trace.workIsEstimate = raw.gpuIsTimeUntilDone;
    trace.animationErrorIsEstimate = m_hasErrors && !raw.format.knowsGameTimes && !showsGameTimes(rows);
    trace.work.reserve(m_hasWork ? rows.size() : 0);
    trace.animationErrors.reserve(m_hasErrors ? rows.size() : 0);
    trace.presentLatencies.reserve(rows.empty() || std::isnan(rows.front().untilDisplayedMs) ? 0 : rows.size());
}

FrameWork RowDetails::workOf(const LogRow& row) const
{
    const double cpu = m_raw.cpuIsTimeInPresent ? std::max(row.time - m_before->cpuMs, 0.0) : row.cpuMs;
    double gpu = row.gpuMs;
    if (m_raw.gpuIsTimeUntilDone && gpu != 0) {
        // The GPU worked on this frame from its present, or else from when it had finished the one before.
        gpu = std::max(gpu - std::max(m_before->gpuMs - row.time, 0.0), 1e-3);
    }
    return cpu >= 0 && cpu <= longestFrameMs && isInterval(gpu) ? FrameWork{fromMs(cpu), fromMs(gpu)} : FrameWork{};
}

void RowDetails::addLatencies(const LogRow& row, WallTime swap)
{
    if (m_raw.inputIsUntilPresent)
        m_inputWaitingMs = std::isnan(m_inputWaitingMs) ? row.inputMs : m_inputWaitingMs + row.time;
    if (row.fate == LogRow::Fate::Dropped)
        return;
    const double toScreen = row.untilDisplayedMs - (m_raw.latencyIsFromFrameStart ? row.cpuMs : 0);
    if (isInterval(toScreen))
        m_trace.presentLatencies.push_back({swap, fromMs(toScreen)});
    const double fromInput = m_raw.inputIsUntilPresent ? std::exchange(m_inputWaitingMs, NAN) + toScreen : row.inputMs;
    if (isInterval(fromInput) && (isInterval(toScreen) || !m_raw.inputIsUntilPresent))
        m_trace.inputLatencies.push_back({swap, fromMs(fromInput)});
}

void RowDetails::add(const LogRow& row, WallTime swap)
{
    const bool isFrame = isInterval(row.time);
    if (isFrame && m_hasWork)
        m_trace.work.push_back(workOf(row));
    if (isFrame && m_hasErrors)
        m_trace.animationErrors.push_back(hasAnimationError(row) ? std::optional(fromMs(row.animationErrorMs))
                                                                 : std::nullopt);
    addLatencies(row, swap);
    if (isFrame && row.mode != PresentMode::Unknown) {
        ++m_trace.framesByMode[row.mode];
        std::vector<ModeStart>& starts = m_trace.modeStarts;
        // PresentMon cannot always tell which way a dropped frame would have taken.
        if (row.fate != LogRow::Fate::Dropped && (starts.empty() || starts.back().mode != row.mode))
            starts.push_back({swap, row.mode});
    }
    m_before = &row;
}

} // namespace tickwork
