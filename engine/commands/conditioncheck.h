#pragma once

#include "condition.h"
#include "recording.h"

namespace tickwork {

/// `verify --fail-if`: plays a recording, and looks at the watched values of every tick.
struct ConditionCheck {
    Q_DECLARE_TR_FUNCTIONS(ConditionCheck)

public:
    static ConditionCheck run(const std::shared_ptr<Recording>& recording, const std::vector<Condition>& conditions,
                              SpanSink* sink);

    /// A sentence for each condition that held, with its first tick.
    QStringList failures;
    /// A sentence for each whose value was never watched.
    QStringList unwatched;
    /// If the game threw, which ends the check.
    QString error;
};

} // namespace tickwork
