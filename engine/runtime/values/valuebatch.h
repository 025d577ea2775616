#pragma once

#include "gamesession.h"
#include "valuelabels.h"

namespace tickwork {

/// A series is one watched value, followed through a run.
struct SeriesInfo {
    std::string label;
    /// As the game gave it. Several series may share it.
    std::string name{};
    std::string unit{};
    /// It comes from `Scene::watch`, so a tick that was not rendered does not tell it.
    bool isFromScene = false;
};

/// The game time at a tick, and the rate of the ticks after it.
struct TickAnchor {
    std::int64_t tick;
    Nanos time;
    Rate rate;
};

/// The watched values of some ticks, on their way from a game to a ValueLog.
struct ValueBatch {
    struct Row {
        std::int64_t tick;
        /// Its cells end here, and begin where those of the row before end.
        std::uint32_t end;
        bool hasScene;
    };
    struct Cell {
        /// Counts the `newSeries` of this batch and of those before it.
        std::uint32_t series;
        bool isFromScene;
        double value;
    };

    /// It has room from the start for all that it takes until it `isFull`: about 160 kB.
    ValueBatch();
    bool isFull() const;
    void clear();

    std::vector<SeriesInfo> newSeries;
    std::vector<TickAnchor> anchors;
    std::vector<Row> rows;
    std::vector<Cell> cells;
    /// Some values were past the limits of ValueLabels.
    bool lacksSeries = false;
};

/// Turns one game's ticks into rows of batches.
class ValueEncoder {
public:
    /// `scene` is that of the session's tick, if it was rendered.
    void add(ValueBatch& batch, const GameSession& session, const Scene* scene);

private:
    ValueLabels m_labels;
    std::size_t m_announced = 0;
};

} // namespace tickwork
