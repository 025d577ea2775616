#pragma once

#include "gameprocess.h"
#include "searchresult.h"

namespace tickwork {

/// Makes a failure happen again, in a process that holds no copies of the game; and then makes its replay short. Calls
/// throw a NoVerdictError.
class Reproducer {
    Q_DECLARE_TR_FUNCTIONS(Reproducer)

public:
    /// `goOn` is called many times a second.
    Reproducer(const QStringList& conditions, std::function<bool()> goOn)
        : m_process(conditions), m_goOn(std::move(goOn))
    {
    }

    /// Plays a script in a fresh process. If that passes, it is played again and again for `repeatFor`. Whatever
    /// failure comes of that is the game's own.
    std::optional<GameFailure> confirm(const InputScript& script, Nanos repeatFor = {});
    /// Improves a result that has a confirmed failure, for as long as `goOn` allows, and gives it its recording.
    void shrink(SearchResult& result, Nanos duration);

    const SharedState& state() const { return m_process.state(); }

private:
    /// Empty if it passes, or once `goOn` is false.
    std::optional<GameFailure> play(Recording& recording, Nanos repeatFor);
    std::optional<GameFailure> playAfresh(Recording& recording, Nanos repeatFor);
    std::shared_ptr<Recording> recordWithHashes(const InputScript& script, const GameFailure& failure);

    GameProcess m_process;
    std::function<bool()> m_goOn;
};

} // namespace tickwork
