#pragma once

#include "settingeditor.h"

#include <QMenu>

namespace tickwork {

/// Named sets of the loop's settings: a few of ours, and the user's own.
class PresetMenu : public QMenu {
    Q_OBJECT

public:
    PresetMenu(const GameEngine& engine, SettingEditor& editor, SavedSettings& saved, QWidget* parent);

Q_SIGNALS:
    void refused(const QString& message);

private:
    void rebuild();
    void addPreset(const QString& name, const QString& line);
    void askForName();

    const GameEngine& m_engine;
    SettingEditor& m_editor;
    SavedSettings& m_saved;
    QMenu* m_delete;
};

} // namespace tickwork
