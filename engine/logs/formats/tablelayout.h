#pragma once

#include "rawlog.h"

namespace tickwork {

/// Where a table's header is, and which of its columns matter.
struct TableLayout {
    Q_DECLARE_TR_FUNCTIONS(TableLayout)

public:
    enum class Role : std::uint8_t {
        None,
        Application,
        ProcessId,
        SwapChain,
        Time,
        Wait, ///< In one of PresentMon's layouts, a frame's time is Time plus this.
        Clock,
        Fps,
        FrameNumber,
        SyncInterval,
        FrameType,
        Displayed,
        Dropped,
        UntilDisplayed, ///< Where there is no Dropped, a frame without this was dropped.
        PresentMode,
        AnimationError,
        GameTimeStep,
        InputLatency,
        ClickLatency, ///< For a row that has no InputLatency.
        Cpu,          ///< Of several, the busiest counts.
        Gpu
    };

    static constexpr int mostLinesAboveHeader = 200;

    /// Looks through the start of a file. Throws an UnclearLog that lists the columns if none is a frame time.
    static TableLayout find(const QString& start, const QString& chosenColumn);
    /// Empty if none of these columns holds times.
    static std::optional<TableLayout> of(const QStringList& headings, const QString& chosenColumn);
    [[noreturn]] static void refuseColumns(QStringList headings, const QString& chosenColumn, const QString& hint = {});

    /// -1 if there is no such column.
    qsizetype indexOf(Role role) const { return roles.indexOf(role); }
    /// Whether rows are missing between two that have these frame numbers.
    bool skipsFrames(double before, double after) const { return raw.framesPerRow == 1 && after - before > 1; }

    RawLog raw; ///< All but its streams.
    QList<Role> roles;
    char separator = ',';
    /// Where the rows begin in the text that was searched.
    qsizetype rowsStart = 0;
};

} // namespace tickwork
