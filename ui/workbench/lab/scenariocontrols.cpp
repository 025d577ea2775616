#include "scenariocontrols.h"

#include "plaintext.h"

#include "settingtable.h"
#include "values.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace tickwork {

namespace {

/// Most stops are numbers, but those of the frame start are words.
QString stopName(const QString& stop)
{
    const Setting& start = SettingTable::named("frame-start");
    return start.choiceNames.value(start.choices.indexOf(stop), stop);
}

} // namespace

ScenarioControls::ScenarioControls(Scenario& scenario) : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    const auto addSetting = [&](const char* name, const QString& label, const QString& stops) {
        const Setting& setting = SettingTable::named(name);
        return addSlider(
            name, label, stops.split(' '), [&] { return setting.write(scenario.settings); },
            [&](const QString& text) { setting.read(text, scenario.settings); });
    };
    const QString costs = "0 1 2 4 2..6 6 8 10 12 5..20 14 16 17 20 25 30 40 50";
    addSetting("ups", tr("&UPS"), "5 10 15 20 24 25 30 40 45 50 59.94 60 64 72 75 90 100 120 128 144 240 500 1000");
    QWidget* refresh = addSlider(
        "refresh", tr("&Refresh, Hz"), QString("15 24 30 50 59.94 60 75 90 100 120 144 165 240 360").split(' '),
        [&] { return Values::text(scenario.refresh); },
        [&](const QString& text) { scenario.refresh = Values::rate(text, 1, 1000); });
    addSetting("tick-cost", tr("&Tick cost, ms"), costs);
    addSetting("frame-cost", tr("&Frame cost, ms"), costs);
    QWidget* cap = addSetting("fps", tr("&Cap if no vsync"), "0 30 50 60 75 90 120 144 240");
    QWidget* queue = addSlider(
        "queue", tr("Driver &queue"), {"0", "1", "2", "3"}, [&] { return QString::number(scenario.queue); },
        [&](const QString& text) { scenario.queue = text.toInt(); });
    QWidget* start = addSetting("frame-start", tr("Frame st&art"), "early late");
    addSwitch("vsync", tr("&Vsync"), scenario.settings.vsync);
    QWidget* variable = addSwitch("variable-refresh", tr("Varia&ble refresh"), scenario.variableRefresh);
    addSwitch("godot-interpolation", tr("&Godot interpolates"), scenario.godotInterpolation);
    addSwitch("interpolation", tr("Tickwork &interpolates"), scenario.settings.interpolation);
    addSwitch("align-ticks", tr("Tickwork alig&ns ticks"), scenario.settings.alignTicks);
    addSwitch("prediction", tr("Tickwork &predicts"), scenario.settings.prediction);

    for (const auto signal : {&ScenarioControls::edited, &ScenarioControls::outdated}) {
        connect(this, signal, this,
                [this, &scenario, depending = QWidgetList{refresh, queue, start, variable, cap}, cap] {
                    for (QWidget* control : depending) {
                        control->setEnabled(scenario.settings.vsync != (control == cap));
                        if (QWidget* label = m_form->labelForField(control))
                            label->setEnabled(control->isEnabled());
                    }
                });
    }
}

QWidget* ScenarioControls::addSlider(const char* name, const QString& label, const QStringList& stops,
                                     const Read& shown, const Write& apply)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(QStringLiteral("lab-") + name);
    slider->setAccessibleName(withoutMnemonic(label));
    slider->setRange(0, static_cast<int>(stops.size()) - 1);
    slider->setPageStep(3);
    auto* value = new QLabel;
    value->setFixedWidth(fontMetrics().horizontalAdvance("59.940"));
    connect(slider, &QSlider::valueChanged, this, [this, stops, apply, value](int stop) {
        apply(stops[stop]);
        value->setText(stopName(stops[stop]));
        Q_EMIT edited();
    });
    connect(this, &ScenarioControls::outdated, slider, [slider, value, stops, shown] {
        const QSignalBlocker blocker(slider);
        slider->setValue(static_cast<int>(stops.indexOf(shown())));
        value->setText(stopName(shown()));
    });
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addWidget(slider);
    row->addWidget(value);
    auto* title = new QLabel(label);
    title->setBuddy(slider);
    m_form->addRow(title, field);
    return field;
}

QWidget* ScenarioControls::addSwitch(const char* name, const QString& label, bool& value)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(QStringLiteral("lab-") + name);
    connect(box, &QCheckBox::clicked, this, [this, &value](bool on) {
        value = on;
        Q_EMIT edited();
    });
    connect(this, &ScenarioControls::outdated, box, [box, &value] { box->setChecked(value); });
    m_form->addRow(box);
    return box;
}

} // namespace tickwork
