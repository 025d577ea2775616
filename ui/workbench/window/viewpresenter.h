#pragma once

#include "livefeed.h"
#include "runcontroller.h"
#include "viewhost.h"

namespace tickwork {

/// What the workbench puts on the view besides the game: a split, and the wait for the player after a take-over.
class ViewPresenter : public QObject {
    Q_OBJECT

public:
    ViewPresenter(const RunController& run, const LiveFeed& feed, ViewHost& view);

    Split split() const { return m_split; }
    /// Also switches on what the right half is there to show, without saving that.
    void setSplit(Split split);

    Look look() const;
    /// Whether the measured UPS and FPS are in a corner of the view, for when there are no docks to show them.
    void setShowsRates(bool shows);

Q_SIGNALS:
    void splitChanged();

private:
    void present();

    EngineControl& m_control;
    const GameEngine& m_engine = m_control.engine();
    const LiveFeed& m_feed;
    ViewHost& m_view;
    Split m_split = Split::None;
    bool m_showsRates = false;
    bool m_awaitsPlayer = false;
};

} // namespace tickwork
