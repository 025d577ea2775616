#pragma once

#include <QCoreApplication>

#include <array>
#include <optional>

namespace tickwork {

/// Where a capture's header is, and which of its columns matter.
struct CaptureLayout {
    Q_DECLARE_TR_FUNCTIONS(CaptureLayout)

public:
    /// A frame's time is FrameTime plus, in one layout, FrameWait.
    enum Column {
        Application,
        ProcessId,
        SwapChain,
        FrameTime,
        FrameWait,
        Displayed,
        SyncInterval,
        Fps,
        Elapsed,
        ColumnCount
    };
    static constexpr int mostLinesAboveHeader = 200;

    /// Looks through the start of a file. Throws a UserError that lists the columns if none is a frame time.
    static CaptureLayout find(const QString& start);

    QString source; ///< The tool that wrote it.
    char separator = ',';
    std::size_t width = 0;
    std::array<std::optional<std::size_t>, ColumnCount> columns{};
    /// Where the rows begin in the text that was searched.
    qsizetype rowsStart = 0;
};

} // namespace tickwork
