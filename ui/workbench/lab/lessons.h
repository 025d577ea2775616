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
    /// A log's frames, put through the four loops.
    static Lesson whatIf(const QString& name, std::span<const Frame> frames, bool areSamples);
    static QString whatIfAssumption();
    static QString samplesAreNotFrames();
};

/// Makes the scenario's frames cost what these took, for as long as they lasted.
void useFrameTimes(Scenario& scenario, std::span<const Frame> frames);

} // namespace tickwork
