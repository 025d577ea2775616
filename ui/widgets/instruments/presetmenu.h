#pragma once

#include "settingeditor.h"

#include <QMenu>

namespace tickwork {

/// Named sets of the loop's settings: a few of ours, and the user's own.
class PresetMenu : public QMenu {
    Q_OBJECT

public:
    /// What a preset can hold besides settings: the game, its parameters and the split. In a preset's line they are the
    /// words that start with a plus.
    struct Stage {
        std::function<QStringList()> write{};
        /// Throws a UsageError, and then has changed nothing.
        std::function<void(const QStringList&)> read{};
    };

    PresetMenu(const GameEngine& engine, SettingEditor& editor, SavedSettings& saved, Stage stage, QWidget* parent);

Q_SIGNALS:
    void refused(const QString& message);

private:
    void rebuild();
    void addPreset(const QString& name, const QString& line);
    void askForName(bool withStage);

    const GameEngine& m_engine;
    SettingEditor& m_editor;
    SavedSettings& m_saved;
    Stage m_stage;
    QMenu* m_delete;
};

} // namespace tickwork
