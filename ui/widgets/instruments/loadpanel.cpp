#include "instrumentpanels.h"
#include "plaintext.h"
#include "timer.h"

#include <QFormLayout>
#include <QPushButton>

namespace tickwork {

QWidget* InstrumentPanels::load(EngineControl& control, SettingEditor& editor,
                                const std::function<void(Nanos)>& addFrameHitch)
{
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->addRow(plainLabel(tr("Cause trouble on purpose, and watch the timeline. These are not saved.")));
    for (const Setting& setting : SettingTable::all()) {
        if (setting.place == Setting::Place::Stress)
            editor.addControl(*form, setting);
    }
    const auto addButton = [&](const char* name, const QString& text, const QString& help,
                               const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plainToolTip(help));
        QObject::connect(button, &QPushButton::clicked, &control, act);
        form->addRow(button);
    };
    addButton(
        "tick-hitch", tr("One tick of 400 ms"),
        tr("Frames go on, but starve. Then the loop catches up as far as max lag allows, and counts the rest as lost."),
        [&control] { control.addTickHitch(400ms); });
    addButton("frame-hitch", tr("One frame of 100 ms"), tr("A single hitch. Ticks do not notice it."),
              [addFrameHitch] { addFrameHitch(100ms); });
    addButton("block-gui", tr("Block the GUI thread for 1 s"),
              tr("Every tick still runs. The widget view paints nothing for a second, and the direct view goes on."),
              [] { Timer::work(1s); });
    return panel;
}

} // namespace tickwork
