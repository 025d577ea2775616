#pragma once

#include "livefeed.h"
#include "viewhost.h"

namespace tickwork {

/// What the workbench puts on the view besides the game: a split, and the wait for the player after a take-over.
class ViewPresenter : public QObject {
    Q_OBJECT

public:
    using Split = Presentation::Split;

    ViewPresenter(GameEngine& engine, const LiveFeed& feed, ViewHost& view);

    Split split() const { return m_split; }
    /// Also switches on what the right half is there to show, without saving that.
    void setSplit(Split split);

    /// Leaves the recording, and plays on at the next key or click in the view.
    void takeOver();

Q_SIGNALS:
    void splitChanged();

private:
    void present();

    GameEngine& m_engine;
    const LiveFeed& m_feed;
    ViewHost& m_view;
    Split m_split = Split::None;
    bool m_awaitsPlayer = false;
};

} // namespace tickwork
