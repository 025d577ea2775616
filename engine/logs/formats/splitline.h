#pragma once

#include <QStringList>

namespace tickwork {

/// One line of a table, as trimmed cells. It is for the few lines in and above a header, not for rows.
struct SplitLine {
    SplitLine() = default;
    SplitLine(QStringView line, char givenSeparator);
    /// By the separator that fills the most cells or, of those, makes the most.
    static SplitLine guess(QStringView line);

    qsizetype filled() const { return cells.size() - cells.count(QString()); }

    QStringList cells;
    char separator = ',';
};

} // namespace tickwork
