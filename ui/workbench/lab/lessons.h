#pragma once

#include "simulator.h"

#include <QCoreApplication>

namespace tickwork {

struct Lesson {
    enum class Quantity { AnimationError, FrameTime, InputLatency };

    QString id; ///< By which the guide and a log's findings lead to it.
    QString title;
    QString text;
    Scenario scenario;
    Quantity quantity = Quantity::AnimationError; ///< What the chart shows at first.
    bool needsWholeRun = false;                   ///< What there is to see does not come in every half second.
    bool jumps = false;                           ///< The object jumps as it goes.
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static std::vector<Lesson> all();
};

} // namespace tickwork
