#pragma once

#include "livefeed.h"
#include "settingeditor.h"

class QAction;

namespace tickwork {

/// What all the instruments of one engine share. The workbench sets up its own before it makes any, and a host's first
/// instrument makes one that saves nothing.
class Desk : public QObject {
    Q_OBJECT

public:
    /// `saved` is null for a host. The desk goes with the engine, at the latest.
    Desk(GameEngine& engine, SavedSettings* saved);
    ~Desk() override;
    static Desk& of(GameEngine& engine);

    bool isOfHost() const { return &m_saved == &m_unsaved; }
    LiveFeed& feed() { return m_feed; }
    SettingEditor& editor() { return m_editor; }
    SavedSettings& saved() { return m_saved; }

    /// What the workbench adds to the instruments.
    QWidget* viewSwitch = nullptr;
    QAction* stepBack = nullptr;
    QAction* takeOver = nullptr;

Q_SIGNALS:
    /// Whatever uses this desk must go now.
    void closing();
    /// The user has changed a parameter while a recording plays.
    void rerunWanted(const tickwork::ParameterEvent& fixed);

private:
    SavedSettings m_unsaved{QString()};
    SavedSettings& m_saved;
    LiveFeed m_feed;
    SettingEditor m_editor;
};

} // namespace tickwork
