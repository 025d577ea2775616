#pragma once

#include "chart.h"
#include "loggedrun.h"

namespace tickwork {

/// Each run's average FPS and 1% low, as a pair of bars in that run's colour.
class RateBars : public Chart {
    Q_OBJECT

public:
    RateBars();
    /// `figures` has one for each run.
    void showRuns(const std::vector<LoggedRun>& runs, const std::vector<RunFigures>& figures);

protected:
    void draw(QPainter& painter) override;
    QString toolTipAt(QPointF /*place*/) const override { return accessibleDescription(); }

private:
    struct Pair {
        QString name;
        /// The average, and then the low. Empty where it is not known.
        std::array<std::optional<double>, 2> fps;
    };
    static QString labelOf(const Pair& pair, std::size_t bar);

    std::vector<Pair> m_pairs;
};

} // namespace tickwork
