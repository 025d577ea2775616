#pragma once

#include "simulator.h"

#include <QCoreApplication>

namespace tickwork {

struct Lesson {
    QString id{}; ///< For those that the guide leads to.
    QString title;
    QString text;
    Scenario scenario;
    bool needsWholeRun = false; ///< What there is to see does not come in every half second.
    bool jumps = false;         ///< The object jumps as it goes.
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static std::vector<Lesson> all();
};

} // namespace tickwork
