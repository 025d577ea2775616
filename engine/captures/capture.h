#pragma once

#include "trace.h"

#include <QCoreApplication>

#include <functional>

class QIODevice;

namespace tickwork {

/// A frame-time log from PresentMon, OCAT, CapFrameX, FrameView, MangoHud or Tickwork.
struct Capture {
    Q_DECLARE_TR_FUNCTIONS(Capture)

public:
    static constexpr qint64 largestFile = qint64{4} << 30;
    static constexpr std::size_t mostRows = 20'000'000;
    static constexpr std::size_t mostStreams = 10'000;
    static constexpr qint64 longestLine = 1 << 20;

    /// One swap chain of one process. Its time starts at zero.
    struct Stream {
        QString process; ///< Empty if the log does not say, as is the id.
        QString processId;
        QString swapChain{}; ///< Only if the process has several.
        Trace trace{};
        /// Rows whose frame time was missing or not positive.
        std::size_t skippedRows = 0;

        QString title() const;
    };
    /// Gets the share that is read, and returns false to cancel.
    using Progress = std::function<bool(double)>;

    /// Throws a UserError that names the file and the cause.
    static Capture open(const QString& path, const Progress& goOn = {});
    /// Likewise, but the message does not name the file.
    static Capture read(QIODevice& device, const Progress& goOn = {});

    /// The first stream with this process name, id or swap chain; with no name, the first. Null if there is none.
    const Stream* find(const QString& nameOrId) const;

    QString source;
    /// Not empty. Most frames first, but the desktop's compositor last.
    std::vector<Stream> streams;
    std::size_t skippedRows = 0; ///< In the whole file.
};

} // namespace tickwork
