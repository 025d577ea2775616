#pragma once

#include "condition.h"

#include <QJsonObject>

namespace tickwork {

/// One `--fail-if` condition, such as low_1_percent.by_mean<50.
class FailIf {
    Q_DECLARE_TR_FUNCTIONS(FailIf)

public:
    /// Throws UsageError.
    explicit FailIf(const QString& condition);

    /// A message if the condition holds, or if its figure is null and so cannot be checked. A list counts as its
    /// length, and true as 1. Throws UsageError for a key that the figures lack.
    std::optional<QString> failure(const QJsonObject& figures) const;

private:
    Condition m_condition;
    QString m_key = m_condition.name.toLower();
};

} // namespace tickwork
