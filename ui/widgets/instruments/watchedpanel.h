#pragma once

#include "livefeed.h"

class QListWidget;

namespace tickwork {

class ValuePlot;

/// A list of the game's watched values, and a plot of the chosen ones.
class WatchedPanel : public QWidget {
    Q_OBJECT

public:
    WatchedPanel(EngineControl& control, LiveFeed& feed);

    /// The choice outlasts a run. While the game has none of these, its first value is shown.
    const QStringList& chosen() const { return m_chosen; }
    void choose(const QStringList& labels) { m_chosen = labels; }

private:
    void refresh();
    QStringList selected() const;

    EngineControl& m_control;
    QListWidget* m_list;
    ValuePlot* m_plot = nullptr;
    QStringList m_chosen;
    bool m_isRefreshing = false;
};

} // namespace tickwork
