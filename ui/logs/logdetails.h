#pragma once

#include "figuretable.h"
#include "remarks.h"

#include <QListWidget>
#include <QTableWidget>

namespace tickwork {

/// A FigureTable, with a column for each run in that run's colour.
class FigureView : public QTableWidget {
    Q_OBJECT

public:
    FigureView();
    void showTable(const FigureTable& table, const std::vector<LoggedRun>& runs);
};

/// A run's remarks. Choosing a line that has a place asks for that place to be shown.
class RemarkList : public QListWidget {
    Q_OBJECT

public:
    RemarkList();
    void showRemarks(const std::vector<Remark>& remarks);

Q_SIGNALS:
    void chosen(tickwork::Remark::Place place);
    void lessonChosen(const QString& id);

private:
    std::vector<Remark::Line> m_lines; ///< One for each row.
};

} // namespace tickwork
