#pragma once

#include "predictiongate.h"
#include "verdict.h"

#include <QCoreApplication>

namespace tickwork {

/// A loop's state in plain words.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    static QString verdict(const RecentFigures& recent, const LoopSettings& settings, bool withAdvice);
    /// Two lines: what the frame showed, and whether and why it was late.
    static QString frame(const Trace& trace, std::size_t index);
    /// Where the figures that end on screen really end.
    static QString shownTimes(ShownTimes source, bool hasXCompositor);
    static QString windowDoesNotSwap();
    /// Why prediction is not in effect; empty if it is, or was not asked for.
    static QString prediction(PredictionState state);
    static QString tick(const TickRecord& tick);

private:
    static QString measuredVerdict(const RecentFigures& recent, const LoopSettings& settings, bool withAdvice);
};

} // namespace tickwork
