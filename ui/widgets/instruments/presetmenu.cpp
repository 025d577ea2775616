#include "presetmenu.h"

#include "plaintext.h"
#include "values.h"

#include <QInputDialog>

namespace tickwork {

PresetMenu::PresetMenu(const GameEngine& engine, SettingEditor& editor, SavedSettings& saved, Stage stage,
                       QWidget* parent)
    : QMenu(parent), m_engine(engine), m_editor(editor), m_saved(saved), m_stage(std::move(stage)),
      m_delete(new QMenu(tr("Delete"), this))
{
    connect(this, &QMenu::aboutToShow, this, &PresetMenu::rebuild);
}

void PresetMenu::rebuild()
{
    clear();
    m_delete->clear();
    addPreset(tr("The book: 30 UPS, vsync, no interpolation"), "interpolation=off");
    addPreset(tr("Quick to answer: 60 UPS, prediction"), "ups=60 prediction=on");
    addPreset(tr("Steady cap: 60 UPS, 60 FPS, no vsync"), "ups=60 fps=60 vsync=off tick-wait=precise");
    addSeparator();
    const QMap<QString, QString> own = m_saved.presets();
    for (const QString& name : own.keys()) {
        addPreset(name, own[name]);
        m_delete->addAction(plainMenuText(name), this, [this, name] { m_saved.forgetPreset(name); });
    }
    addSeparator();
    addAction(tr("Save these settings as…"), this, [this] { askForName(false); })->setObjectName("save-preset");
    addAction(tr("Save them with the game and the split as…"), this, [this] {
        askForName(true);
    })->setObjectName("save-whole-preset");
    addMenu(m_delete)->setEnabled(!own.isEmpty());
}

void PresetMenu::addPreset(const QString& name, const QString& line)
{
    addAction(plainMenuText(name), this, [this, name, line] {
        try {
            const QStringList parts = line.split(" +");
            const LoopSettings settings = Values::from(name, [&] { return SettingTable::readLine(parts.front()); });
            if (parts.size() > 1)
                Values::from(name, [&] { m_stage.read(parts.mid(1)); });
            m_editor.changeAll(settings);
        } catch (const UsageError& error) {
            Q_EMIT refused(error.message());
        }
    });
}

void PresetMenu::askForName(bool withStage)
{
    const QString name = QInputDialog::getText(parentWidget(), tr("Save a preset"),
                                               tr("Its name. One of yours with the same name is replaced."))
                             .simplified()
                             .left(80);
    if (!name.isEmpty())
        m_saved.savePreset(name, m_engine.settings(), withStage ? m_stage.write() : QStringList());
}

} // namespace tickwork
