#pragma once

#include "enginecore.h"
#include "tracewriter.h"

#include <deque>

namespace tickwork {

/// Writes an engine's trace to a file as it grows, on a thread of its own. The file appears, whole, at `finish`.
class TraceStream : public QObject {
    Q_OBJECT

public:
    TraceStream(EngineCore& core, const QString& path);
    ~TraceStream() override;

    /// Throws a UserError if the file could not be written. Returns how many records had to be left out, because the
    /// disk or the GUI thread did not keep up.
    std::int64_t finish();

private:
    struct Part {
        Trace trace;
        QString game;
    };
    struct Queue {
        std::deque<Part> parts;
        bool closed = false;
        bool wanted = false;
        std::optional<QString> failure;
    };

    void follow();
    void handOver();
    void close();
    void write(const QString& path);

    EngineCore& m_core;
    Part m_growing;
    std::int64_t m_dropped = 0;
    Guarded<Queue> m_queue;
    Waiter m_waiter;
    WorkerThread m_thread;
};

} // namespace tickwork
