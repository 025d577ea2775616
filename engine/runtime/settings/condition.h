#pragma once

#include "valuecondition.h"

#include <QCoreApplication>

namespace tickwork {

/// A comparison as a user types it for `--fail-if` or into a plot, such as "player x > -4".
struct Condition {
    Q_DECLARE_TR_FUNCTIONS(Condition)

public:
    /// Throws UsageError. `unit` is a pattern for a unit that may follow the number.
    explicit Condition(const QString& typed, const QString& unit = {});

    /// What to say if the game never watched a value of this name, but those others.
    QString neverWatched(const QStringList& others) const;
    /// Likewise, for a game that still may.
    QString notWatchedYet(const QStringList& others = {}) const;

    QString text;
    QString name;
    ValueCondition test;

private:
    /// " It watches: x, y.", or nothing.
    static QString listOf(const QStringList& watched);
};

} // namespace tickwork
