#pragma once

#include "runmeter.h"
#include "runvalues.h"
#include "tracewriter.h"
#include "waiter.h"
#include "workerthread.h"

#include <QCoreApplication>

#include <deque>

namespace tickwork {

/// Writes a meter's trace to a file as it grows, on a thread of its own. The file appears, whole, at `finish`.
class TraceStream {
    Q_DECLARE_TR_FUNCTIONS(TraceStream)

public:
    TraceStream(RunMeter& meter, RunValues& values, const QString& path);
    ~TraceStream();

    /// Call it whenever the meter has begun a run.
    void follow(const QString& game);
    /// Passes what the meter has collected to the thread that writes.
    void handOver();
    /// Throws a UserError if the file could not be written. Returns how many records had to be left out, because the
    /// disk or the GUI thread did not keep up.
    std::int64_t finish();
    /// Whether some watched value is there for only some of its ticks.
    bool hasSamples() const { return m_hasSamples; }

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

    void close();
    void write(const QString& path);

    RunMeter& m_meter;
    /// Null for a format that has none.
    RunValues* m_values;
    Part m_growing;
    std::int64_t m_dropped = 0;
    bool m_hasSamples = false;
    Guarded<Queue> m_queue;
    Waiter m_waiter;
    WorkerThread m_thread;
};

} // namespace tickwork
