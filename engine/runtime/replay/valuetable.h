#pragma once

#include "backgroundjob.h"
#include "nameindex.h"
#include "recording.h"

namespace tickwork {

/// Every watched value of every tick of one run. A value may first appear late in a run, so the rows wait in a
/// temporary file until `save` knows all the columns. One thread may add to it while another spools or saves it.
class ValueTable {
    Q_DECLARE_TR_FUNCTIONS(ValueTable)

public:
    static constexpr std::size_t mostColumns = 1024;

    /// What is wrong with a table that was saved all the same.
    struct Outcome {
        std::int64_t rows = 0;
        QStringList notes{};
        /// The game threw, or the recording holds a crash, and the table ends there.
        bool hasFailed = false;
    };
    /// Runs a recording again, and saves its table. Nothing is saved if it is cancelled. Throws a UserError.
    static Outcome saveRun(const std::shared_ptr<Recording>& recording, const QString& path, const GoOn& goOn,
                           SpanSink* sink = nullptr);

    /// Adds the game's present tick, unless it has that already, and returns its scene if so. Throws GameError.
    const Scene* add(const GameSession& session);
    /// Forgets the ticks that a take-over has abandoned.
    void cutAfter(std::int64_t tick);
    bool hasRows() { return m_rows.size() > 0; }
    /// Call it now and then, to keep the rows out of memory.
    void spool() { m_rows.spool(); }
    /// As CSV, atomically. Throws a UserError.
    Outcome save(const QString& path);

private:
    /// The rows before this offset count only up to this tick.
    struct Cut {
        std::int64_t offset;
        std::int64_t tick;
    };
    struct Layout {
        NameIndex columns{mostColumns};
        bool lacksColumns = false;
        std::vector<Cut> cuts;
    };

    Guarded<Layout> m_layout;
    ByteStore m_rows;
    /// These belong to the thread that adds.
    std::int64_t m_lastTick = 0;
    Scene m_scene;
    std::string m_row;
};

} // namespace tickwork
