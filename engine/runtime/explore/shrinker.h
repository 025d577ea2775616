#pragma once

#include "inputscript.h"

namespace tickwork {

/// Makes a failing script short, by leaving out inputs and idle ticks for as long as it still fails.
class Shrinker {
public:
    /// Returns the tick at which a script fails in the wanted path, if it does.
    using Trial = std::function<std::optional<std::int64_t>(const InputScript&)>;

    /// `script` ends at its failure. Once `goOn` is false, the best so far is returned.
    static InputScript shrink(InputScript script, Trial trial, std::function<bool()> goOn);

private:
    Shrinker(InputScript script, Trial trial, std::function<bool()> goOn)
        : m_best(std::move(script)), m_trial(std::move(trial)), m_goOn(std::move(goOn))
    {
    }

    /// Each is true if the script has become shorter.
    bool dropSteps();
    bool dropIdleTicks();
    /// Tries it without the steps from `first` up to `last`, and with those after them this many ticks earlier.
    bool tryWithout(std::size_t first, std::size_t last, std::int64_t ticks);

    InputScript m_best;
    Trial m_trial;
    std::function<bool()> m_goOn;
};

} // namespace tickwork
