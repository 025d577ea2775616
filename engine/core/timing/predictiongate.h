#pragma once

#include "recent.h"
#include "timetypes.h"

namespace tickwork {

/// Whether prediction is in effect or, if it was asked for, why not.
enum class PredictionState { Off, On, CannotCopy, FaultyCopy, AtMaxSpeed, TooCostly, Throws };

/// Decides whether predictions are worth their cost, and when another may run. It is told the time and never sleeps.
class PredictionGate {
public:
    /// On, TooCostly or Throws.
    PredictionState state() const { return m_state; }
    /// When the next one may start. While the state is not On, that is a trial, whose scene is not shown.
    WallTime notBefore() const { return m_notBefore; }
    /// What one has lately taken.
    Nanos cost() const { return m_costs.size() > 0 ? m_costs.median() : 0ns; }

    /// `gap` is the wall time from one real snapshot to the next.
    void ran(WallTime start, WallTime end, Nanos gap, bool threw);
    /// The game or its settings have changed, so a trial is due.
    void reconsider() { m_notBefore = {}; }

private:
    PredictionState m_state = PredictionState::On;
    WallTime m_notBefore{};
    Recent<Nanos, 5> m_costs;
    int m_throwsInARow = 0;
};

} // namespace tickwork
