#pragma once

#include "livefeed.h"
#include "readout.h"
#include "savedsettings.h"

namespace tickwork {

/// What the loop measures, beside what it was asked for.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    StatisticsPanel(LiveFeed& feed, SavedSettings& saved);

private:
    std::vector<FigureRow> rates() const;
    std::vector<FigureRow> rows() const;
    QString upsTarget() const;
    QString fpsTarget() const;

    LiveFeed& m_feed;
};

} // namespace tickwork
