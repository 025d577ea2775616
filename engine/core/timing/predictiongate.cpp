#include "predictiongate.h"

namespace tickwork {

namespace {
/// The real tick takes about as long again, and a change of input needs room for one more. To come back, a trial must
/// do better, so that a game near the limit does not switch to and fro.
constexpr double mostShare = 1.0 / 3;
constexpr double mostShareOfTrial = 1.0 / 4;
/// One slow or failed prediction may be chance.
constexpr int evidence = 3;
/// A pointer can report a thousand moves a second. Between two predictions the thread rests for as long as one takes.
constexpr Nanos leastRest = 1ms;
constexpr Nanos leastBetweenTrials = 2s;
constexpr int trialsTakeOnePartIn = 200;
} // namespace

void PredictionGate::ran(WallTime start, WallTime end, Nanos gap, bool threw)
{
    const Nanos taken = end - start;
    if (m_state != PredictionState::On && !threw && ratio(taken, gap) <= mostShareOfTrial) {
        m_state = PredictionState::On;
        m_costs.clear();
    }
    m_costs.add(taken);
    m_throwsInARow = threw ? std::min(m_throwsInARow + 1, evidence) : 0;
    if (m_throwsInARow == evidence)
        m_state = PredictionState::Throws;
    else if (m_costs.size() >= evidence && ratio(cost(), gap) > mostShare)
        m_state = PredictionState::TooCostly;
    m_notBefore = end + (m_state == PredictionState::On ? std::max(cost(), leastRest)
                                                        : std::max(taken * trialsTakeOnePartIn, leastBetweenTrials));
}

} // namespace tickwork
