#pragma once

#include "gamefailure.h"
#include "inputscript.h"

namespace tickwork {

/// What `explore` or `shrink` has found.
struct SearchResult {
    Q_DECLARE_TR_FUNCTIONS(SearchResult)

public:
    /// What was found and how, in a few lines.
    QStringList inWords() const;

    std::optional<GameFailure> failure{};
    /// These two end at the failure.
    InputScript script{};
    std::shared_ptr<Recording> recording{};
    /// The same input has been seen to give two different games.
    bool hasHiddenState = false;
    /// What went wrong on the way, and was not the failure.
    QStringList notes{};
    std::int64_t ticksTried = 0;
    Nanos elapsed{};
};

} // namespace tickwork
