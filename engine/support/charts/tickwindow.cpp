#include "tickwindow.h"

#include <algorithm>

namespace tickwork {

Range TickWindow::update(const Run& run)
{
    const bool isInSight = run.present >= m_range.low && run.present <= m_range.high;
    if (!m_run.isRunning && (run.isRunning || (run.present != m_run.present && !isInSight)))
        reveal();
    m_run = run;

    const double width = m_width.value_or(run.usualWidth);
    // After a click, the curves stay under the pointer.
    const bool mayStay = !run.isRunning && isInSight && std::abs(m_range.length() - width) < 0.5;
    if (m_mode == Mode::All) {
        m_range = {0, std::max(run.length, 1.0)};
    } else if (m_mode == Mode::Fixed) {
        fix(m_range.low, width);
    } else if (!mayStay) {
        const double first = std::max(std::min(std::round(run.present + width / 2), run.length) - width, 0.0);
        m_range = {first, first + width};
    }
    return m_range;
}

void TickWindow::fix(double first, double width)
{
    first = std::max(std::min(first, m_run.length - width), 0.0);
    m_mode = Mode::Fixed;
    m_width = width;
    m_range = {first, first + width};
}

void TickWindow::zoom(double factor, double about)
{
    const double width = std::max(m_range.length() * factor, 1.0);
    if (factor > 1 && width >= m_run.length) {
        if (m_range.length() < m_run.length)
            showAll();
    } else if (m_mode == Mode::Following && m_run.isRunning) {
        m_width = width;
    } else if (m_range.length() > 0) {
        fix(about - (about - m_range.low) * width / m_range.length(), width);
    }
}

void TickWindow::pan(double ticks)
{
    if (m_mode == Mode::All || m_range.length() <= 0)
        return;
    const bool reachesPresent = m_run.present >= m_run.length && m_range.high + ticks >= m_run.length;
    fix(m_range.low + ticks, m_range.length());
    if (reachesPresent)
        m_mode = Mode::Following;
}

void TickWindow::reveal()
{
    if (m_mode == Mode::Fixed)
        m_mode = Mode::Following;
}

} // namespace tickwork
