#include "settingeditor.h"

#include "plaintext.h"
#include "values.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tickwork {

SettingEditor::SettingEditor(EngineControl& control, SavedSettings& saved) : m_control(control), m_saved(saved)
{
    connect(&m_engine, &GameEngine::settingsChanged, this, &SettingEditor::outdated);
}

void SettingEditor::change(const Setting& setting, const QString& text)
{
    try {
        LoopSettings settings = m_engine.settings();
        Values::from(withoutMnemonic(setting.label), [&] { setting.read(text, settings); });
        if (settings != m_engine.settings()) {
            m_control.setSettings(settings);
            m_saved.saveSetting(setting, settings);
            Q_EMIT accepted();
        }
    } catch (const UsageError& error) {
        Q_EMIT refused(error.message());
    }
    Q_EMIT outdated();
}

void SettingEditor::changeAll(const LoopSettings& settings)
{
    m_control.setSettings(settings);
    for (const Setting& setting : SettingTable::all())
        m_saved.saveSetting(setting, settings);
    Q_EMIT outdated();
    Q_EMIT accepted();
}

void SettingEditor::resetToDefaults()
{
    m_control.setSettings(m_saved.defaults());
    for (const Parameter& parameter : m_engine.game().parameters)
        m_control.parameters().setNumber(QString::fromStdString(parameter.name), parameter.initial);
    Q_EMIT outdated();
    m_saved.forget(m_engine.game());
    Q_EMIT wasReset();
    Q_EMIT accepted();
}

QWidget* SettingEditor::makeToggle(const Setting& setting)
{
    auto* box = new QCheckBox(setting.label);
    connect(box, &QCheckBox::clicked, this, [this, &setting](bool on) { change(setting, Values::onOff(on)); });
    connect(this, &SettingEditor::outdated, box,
            [this, box, &setting] { box->setChecked(Values::toggle(setting.write(m_engine.settings()))); });
    return box;
}

QWidget* SettingEditor::makeBox(const Setting& setting)
{
    auto* box = new QComboBox;
    for (qsizetype i = 0; i < setting.choices.size(); ++i)
        box->addItem(setting.choiceNames.value(i, setting.choices[i]));
    box->setFocusPolicy(Qt::StrongFocus);
    connect(box, &QComboBox::activated, this,
            [this, &setting](int index) { change(setting, setting.choices.at(index)); });
    if (setting.control == Setting::Control::Free) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, [this, box, &setting] {
            if (box->lineEdit()->isModified())
                change(setting, box->currentText());
        });
    }
    connect(this, &SettingEditor::outdated, box, [this, box, &setting] {
        const QString text = setting.write(m_engine.settings());
        box->setCurrentIndex(static_cast<int>(setting.choices.indexOf(text)));
        box->setEditText(text);
    });
    return box;
}

QWidget* SettingEditor::addControl(QFormLayout& form, const Setting& setting)
{
    const bool isToggle = setting.control == Setting::Control::Toggle;
    QWidget* control = isToggle ? makeToggle(setting) : makeBox(setting);
    control->setObjectName(setting.name);
    control->setAccessibleName(withoutMnemonic(setting.label));
    control->setToolTip(plainToolTip(setting.help));
    if (isToggle) {
        form.addRow(control);
    } else {
        form.addRow(setting.label, control);
        form.labelForField(control)->setToolTip(control->toolTip());
    }
    Q_EMIT outdated();
    return control;
}

} // namespace tickwork
