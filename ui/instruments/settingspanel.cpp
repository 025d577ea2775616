#include "settingspanel.h"

#include "explanations.h"
#include "parameterpanel.h"
#include "plaintext.h"
#include "wording.h"

#include <QFormLayout>
#include <QPushButton>

namespace tickwork {

SettingsPanel::SettingsPanel(LiveFeed& feed, SettingEditor& editor, SavedSettings& saved, QWidget* viewSwitch)
{
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    QLabel* vsyncNote = plainLabel();
    vsyncNote->setObjectName("vsync-note");
    vsyncNote->setAlignment(Qt::AlignTop);
    // A fixed size keeps a change of text from laying out the window again.
    vsyncNote->setFixedSize(fontMetrics().averageCharWidth() * 36, fontMetrics().lineSpacing() * 4 + 2);
    connect(&feed, &LiveFeed::sampled, vsyncNote, [&feed, vsyncNote] {
        vsyncNote->setText(describeVsync(feed.engine().settings(), feed.ports().meter().vsync()));
    });

    QLabel* predictionNote = plainLabel();
    predictionNote->setObjectName("prediction-note");
    predictionNote->hide();
    connect(&feed, &LiveFeed::sampled, predictionNote, [&feed, predictionNote] {
        predictionNote->setText(Explanations::prediction(feed.ports().meter().progress().prediction));
        predictionNote->setHidden(predictionNote->text().isEmpty());
    });

    QWidgetList upsControls;
    QWidget* lastControl = nullptr;
    for (const Setting& setting : SettingTable::all()) {
        if (setting.isLoad)
            continue;
        const QWidgetList controls = editor.addControl(*form, setting);
        lastControl = controls.back();
        if (setting.name == "ups")
            upsControls = controls;
        if (setting.name == "vsync")
            form->addRow(vsyncNote);
        if (setting.name == "prediction") {
            form->addRow(predictionNote);
            form->addRow(tr("Vie&w"), viewSwitch);
        }
    }

    auto* parameters = new ParameterPanel(feed.engine(), saved);
    connect(parameters, &ParameterPanel::refused, this, &SettingsPanel::refused);
    form->addRow(parameters);

    connect(&feed, &LiveFeed::sampled, this, [&feed, parameters, upsControls] {
        // A replay sets these itself.
        const bool isLive = !feed.engine().isReplaying();
        parameters->setEnabled(isLive);
        for (QWidget* control : upsControls)
            control->setEnabled(isLive);
    });

    auto* reset = new QPushButton(tr("Reset to defaults"));
    reset->setObjectName("reset-settings");
    reset->setToolTip(plainToolTip(tr("Brings back the book's 30 UPS, 75 FPS and vsync, and all other defaults.")));
    connect(reset, &QPushButton::clicked, &editor, &SettingEditor::resetToDefaults);
    form->addRow(reset);

    connect(parameters, &ParameterPanel::rebuilt, this, [parameters, reset, lastControl] {
        QWidget* previous = lastControl;
        for (QWidget* control : parameters->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + QWidgetList{reset}) {
            if (control->focusPolicy() != Qt::NoFocus)
                setTabOrder(std::exchange(previous, control), control);
        }
    });
}

QString SettingsPanel::describeVsync(const LoopSettings& settings, const VsyncStatus& status)
{
    using Control = VsyncStatus::Control;
    using Display = FrameScheduler::Display;
    const QString asked = settings.vsync ? tr("Asked on.") : tr("Asked off.");
    const QString fallback = settings.fpsCap ? tr("The FPS cap applies.") : tr("Frames have no cap.");
    const QString restart = tr("A change applies at the next start.");

    if (status.isEffective()) {
        const QString effect =
            tr("In effect: the display (%1 Hz) paces the frames.").arg(Wording::number(status.refreshRate));
        return QStringList{asked, effect, status.control == Control::FixedAtStart ? restart : QString()}
            .join(' ')
            .trimmed();
    }
    if (status.display == Display::Probing)
        return asked + ' ' + tr("Checking whether the display paces the frames.");

    QString reason;
    if (!settings.vsync)
        reason = tr("Frames do not wait for the display.");
    else if (status.display == Display::TooSlowToTell)
        reason = tr("Frames are too slow to tell if it is in effect.");
    else if (status.control == Control::Unavailable)
        reason = tr("Not in effect: this graphics driver cannot wait for the display.");
    else if (status.control == Control::HeldByAnotherWindow)
        reason = tr("Not in effect: another window waits for the display.");
    else if (status.display == Display::NotAsked)
        reason =
            status.control == Control::FixedAtStart ? tr("Not in effect.") + ' ' + restart : tr("Not in effect yet.");
    else
        reason = tr("Not in effect: this display does not make frames wait.");
    return QStringList{asked, reason, fallback}.join(' ');
}

} // namespace tickwork
