#pragma once

#include <QCoreApplication>

namespace tickwork {

/// A comparison as a user types it for `--fail-if`, such as "player x > -4".
struct Condition {
    Q_DECLARE_TR_FUNCTIONS(Condition)

public:
    /// Throws UsageError. `unit` is a pattern for a unit that may follow the number.
    explicit Condition(const QString& typed, const QString& unit = {});

    bool holdsFor(double value) const { return value < m_limit ? m_ifLess : value > m_limit ? m_ifMore : m_ifEqual; }

    QString text;
    QString name;

private:
    double m_limit = 0;
    bool m_ifLess = false;
    bool m_ifEqual = false;
    bool m_ifMore = false;
};

} // namespace tickwork
