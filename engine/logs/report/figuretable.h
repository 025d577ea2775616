#pragma once

#include "framerows.h"
#include "loggedrun.h"

namespace tickwork {

/// Runs' figures side by side. Each run after the first also shows how it differs from the first.
struct FigureTable {
    Q_DECLARE_TR_FUNCTIONS(FigureTable)

public:
    struct Row {
        QString label;
        QString help;
        QStringList cells; ///< One for each run, or none in a heading.
        /// For each cell: 1 if it is better than the first run's, -1 if it is worse, and otherwise 0.
        QList<int> verdicts{};
    };

    /// For the frames that end in this range.
    explicit FigureTable(const std::vector<LoggedRun>& runs, WallTime from = {}, WallTime to = WallTime::max(),
                         bool withAllLows = false);

    std::vector<Row> rows;
    std::vector<RunFigures> figures; ///< Each run's.

private:
    void add(const std::function<std::vector<FigureRow>(std::size_t run)>& rowsOf);
    /// Those that no run has, and the headings that are then left with none.
    void dropUnknownRows();
};

} // namespace tickwork
