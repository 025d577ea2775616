#include "settingspanel.h"

#include "explanations.h"
#include "fold.h"
#include "parameterpanel.h"
#include "plaintext.h"
#include "sizes.h"
#include "wording.h"

#include <QFormLayout>
#include <QPushButton>

namespace tickwork {

SettingsPanel::SettingsPanel(EngineControl& control, LiveFeed& feed, SettingEditor& editor, SavedSettings& saved,
                             const Extras& extras)
{
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    QLabel* vsyncNote = plainLabel();
    vsyncNote->setObjectName("vsync-note");
    vsyncNote->setAlignment(Qt::AlignTop);
    vsyncNote->setForegroundRole(QPalette::PlaceholderText);
    // A fixed size keeps a change of text from laying out the window again.
    vsyncNote->setFixedSize(digitsWide(*this, 29), fontMetrics().lineSpacing() * 4 + 2);
    connect(&feed, &LiveFeed::sampled, vsyncNote, [&feed, vsyncNote] {
        vsyncNote->setText(feed.meter().hasView() ? describeVsync(feed.engine().settings(), feed.meter().vsync())
                                                  : tr("The game has no view, so there are no frames to pace."));
    });

    QLabel* predictionNote = plainLabel();
    predictionNote->setObjectName("prediction-note");
    predictionNote->hide();
    connect(&feed, &LiveFeed::sampled, predictionNote, [&feed, predictionNote] {
        predictionNote->setText(Explanations::prediction(feed.meter().progress().prediction));
        predictionNote->setHidden(predictionNote->text().isEmpty());
    });

    QLabel* alignNote = plainLabel();
    alignNote->setObjectName("align-note");
    alignNote->setAlignment(Qt::AlignTop);
    alignNote->setForegroundRole(QPalette::PlaceholderText);
    alignNote->setFixedSize(vsyncNote->width(), fontMetrics().lineSpacing() + 2);
    connect(&feed, &LiveFeed::sampled, alignNote, [&feed, alignNote] {
        alignNote->setText(feed.stats().ticksInStep ? tr("Ticks are in step with frames.")
                                                    : tr("Ticks are not in step."));
    });

    QWidget* ups = nullptr;
    for (const Setting& setting : SettingTable::all()) {
        if (setting.place != Setting::Place::Front)
            continue;
        QWidget* widget = editor.addControl(*form, setting);
        if (setting.name == "ups")
            ups = widget;
        if (setting.name == "vsync")
            form->addRow(vsyncNote);
    }
    connect(&feed, &LiveFeed::sampled, this, [&feed, form, cap = findChild<QWidget*>("fps")] {
        const bool acts = !feed.engine().settings().vsync || !feed.meter().vsync().isEffective();
        cap->setEnabled(acts);
        form->labelForField(cap)->setEnabled(acts);
    });

    auto* more = new QWidget;
    auto* moreForm = new QFormLayout(more);
    moreForm->setContentsMargins({});
    moreForm->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (extras.viewSwitch)
        moreForm->addRow(tr("Vie&w"), extras.viewSwitch);
    QWidget* lastControl = nullptr;
    for (const Setting& setting : SettingTable::all()) {
        if (setting.place == Setting::Place::Folded)
            lastControl = editor.addControl(*moreForm, setting);
        if (setting.name == "prediction")
            moreForm->addRow(predictionNote);
        if (setting.name == "align-ticks")
            moreForm->addRow(alignNote);
    }
    // These two act on painting, which in a host's view is the host's.
    connect(&feed, &LiveFeed::sampled, more, [&feed, more, moreForm] {
        for (const char* name : {"frame-start", "multisampling"}) {
            auto* row = more->findChild<QWidget*>(name);
            if (const bool acts = !feed.meter().vsync().isOfHost(); moreForm->isRowVisible(row) != acts)
                moreForm->setRowVisible(row, acts);
        }
    });
    form->addRow(makeFold("more-settings", tr("More settings"), more, saved));
    form->addRow(more);

    auto* parameters = new ParameterPanel(control, saved);
    connect(parameters, &ParameterPanel::refused, &editor, &SettingEditor::refused);
    connect(parameters, &ParameterPanel::rerunWanted, &control, extras.rerun, Qt::QueuedConnection);
    form->addRow(parameters);

    connect(&feed, &LiveFeed::sampled, this, [&feed, parameters, ups] {
        // A replay sets its rate itself.
        const bool isLive = !feed.engine().isReplaying();
        parameters->showReplaying(!isLive);
        ups->setEnabled(isLive);
    });

    auto* reset = new QPushButton(tr("Reset"));
    reset->setObjectName("reset-settings");
    reset->setToolTip(plainToolTip(tr("Brings back the defaults of all settings and parameters.")));
    connect(reset, &QPushButton::clicked, &editor, &SettingEditor::resetToDefaults);
    auto* presets = new QPushButton(tr("Presets"));
    presets->setObjectName("presets");
    presets->setToolTip(plainToolTip(tr("Sets of settings that have a name. You can add your own.")));
    auto* menu = new PresetMenu(feed.engine(), editor, saved, extras.presetStage, presets);
    connect(menu, &PresetMenu::refused, &editor, &SettingEditor::refused);
    presets->setMenu(menu);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(presets);
    buttons->addWidget(reset);
    form->addRow(buttons);
    if (!extras.presetStage.write)
        presets->hide();

    connect(parameters, &ParameterPanel::rebuilt, this, [parameters, presets, reset, lastControl] {
        QWidget* previous = lastControl;
        for (QWidget* widget : parameters->findChildren<QWidget*>() + QWidgetList{presets, reset}) {
            if (widget->focusPolicy() != Qt::NoFocus)
                setTabOrder(std::exchange(previous, widget), widget);
        }
    });
}

QString SettingsPanel::describeVsync(const LoopSettings& settings, const VsyncStatus& status)
{
    using Control = VsyncStatus::Control;
    using Display = FrameScheduler::Display;
    const QString restart =
        status.control == Control::FixedAtStart ? ' ' + tr("A change applies at the next start.") : QString();
    if (status.isEffective() && status.isOfHost() && !settings.vsync)
        return tr("This view has its own vsync, which stays on. The FPS cap now applies as well.");
    if (status.isEffective())
        return tr("The display sets the pace, and not the FPS cap. It refreshes %1 times a second.")
                   .arg(Wording::number(status.refreshRate)) +
               restart;
    if (status.display == Display::NotKnown)
        return tr(
            "The driver has accepted vsync. Whether it works is not known until frames are quick enough to wait.");
    if (status.isHeldByCompositor)
        return tr("Vsync is off, but the compositor holds this view to the display's rate.");

    QString reason;
    if (status.isOfHost() && settings.vsync)
        reason = tr("This view does not wait for the display.");
    else if (!settings.vsync)
        reason = tr("Frames do not wait for the display.");
    else if (status.control == Control::Unavailable)
        reason = tr("This graphics driver has no vsync.");
    else if (status.control == Control::HeldByAnotherWindow)
        reason = tr("Another window is using vsync.");
    else if (status.display == Display::NotAsked)
        reason = tr("Vsync has not started yet.") + restart;
    else
        reason = tr("This display does not make frames wait.");
    if (status.capFor(settings) != settings.fpsCap)
        return reason + ' ' + tr("Frames come at the screen's rate.");
    return reason + ' ' + (settings.fpsCap ? tr("The FPS cap sets the pace.") : tr("Frames have no cap."));
}

} // namespace tickwork
