#include "instrumentpanels.h"
#include "parameterpanel.h"
#include "plotpanel.h"
#include "scrubber.h"
#include "settingspanel.h"
#include "sharedby.h"
#include "statisticspanel.h"
#include "timeline.h"

#include <tickwork/instruments.h>

#include <QPushButton>
#include <QVBoxLayout>

namespace tickwork {

/// What a host's instruments share if they show one engine. They are drawn in turns, and are held still together.
class HostInstruments : public QObject {
    Q_OBJECT

public:
    static HostInstruments& of(GameEngine& engine) { return sharedBy<HostInstruments>(EngineControl::of(engine)); }

    explicit HostInstruments(EngineControl& ofEngine) : QObject(&ofEngine), control(ofEngine)
    {
        connect(&editor, &SettingEditor::refused, &control, &EngineControl::warn);
        connect(&control, &EngineControl::closing, this, [this] { delete this; });
    }

    ~HostInstruments() override
    {
        for (const QPointer<QWidget>& panel : std::as_const(m_panels))
            delete panel;
    }

    /// Puts a panel into its public shell, for as long as the engine is there.
    void fill(QWidget& shell, QWidget* panel)
    {
        if (!shell.layout())
            (new QVBoxLayout(&shell))->setContentsMargins({});
        if (!shell.testAttribute(Qt::WA_WState_OwnSizePolicy))
            shell.setSizePolicy(panel->sizePolicy());
        shell.layout()->addWidget(panel);
        m_panels.removeAll(nullptr);
        m_panels << panel;
    }

    EngineControl& control;
    SavedSettings unsaved{QString()};
    LiveFeed feed{control};
    SettingEditor editor{control, unsaved};

private:
    QList<QPointer<QWidget>> m_panels;
};

namespace {

void fillScrubber(InstrumentWidget& shell, GameEngine& engine)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(shell, Scrubber::makeBar(host.control, host.feed, Scrubber::makeActions(engine, host.feed)));
}

void fillSettings(InstrumentWidget& shell, GameEngine& engine)
{
    HostInstruments& host = HostInstruments::of(engine);
    // Only its owner replaces a run, so this is the host's own call, made once the control has returned.
    const auto rerun = [&engine](const ParameterEvent& fixed) {
        if (engine.isReplaying() && fixed.index < engine.game().parameters.size())
            engine.rerun(QString::fromStdString(engine.game().parameters[fixed.index].name), fixed.value.number);
    };
    if (!static_cast<SettingsWidget&>(shell).parametersOnly())
        return host.fill(shell,
                         new SettingsPanel(host.control, host.feed, host.editor, host.unsaved, {.rerun = rerun}));
    auto* parameters = new ParameterPanel(host.control, host.unsaved);
    parameters->setTitle({});
    QObject::connect(parameters, &ParameterPanel::refused, &host.editor, &SettingEditor::refused);
    QObject::connect(parameters, &ParameterPanel::rerunWanted, &engine, rerun, Qt::QueuedConnection);
    QObject::connect(&host.feed, &LiveFeed::sampled, parameters,
                     [parameters, &engine] { parameters->showReplaying(engine.isReplaying()); });
    host.fill(shell, parameters);
}

void fillStatistics(InstrumentWidget& shell, GameEngine& engine)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(shell, new StatisticsPanel(host.feed, host.unsaved));
}

void fillFrameTimes(InstrumentWidget& shell, GameEngine& engine)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(shell, InstrumentPanels::frameTimes(host.feed));
}

void fillTimeline(InstrumentWidget& shell, GameEngine& engine)
{
    HostInstruments& host = HostInstruments::of(engine);
    LiveFeed& feed = host.feed;
    host.fill(shell, InstrumentPanels::timeline(feed));
    // Selecting a frame holds the charts still, and a host has no menu to release them from.
    auto* release = new QPushButton(TimelineWidget::tr("Follow the game again"));
    host.fill(shell, release);
    release->setVisible(feed.isFrozen());
    QObject::connect(&feed, &LiveFeed::frozenChanged, release, &QWidget::setVisible);
    QObject::connect(release, &QPushButton::clicked, &feed, [&feed] { feed.setFrozen(false); });
}

void fillPlot(InstrumentWidget& shell, GameEngine& engine)
{
    HostInstruments& host = HostInstruments::of(engine);
    auto* panel = new PlotPanel(host.control, host.feed);
    panel->plot().setNames(static_cast<PlotWidget&>(shell).names());
    host.fill(shell, panel);
}

} // namespace

void InstrumentWidget::setEngine(GameEngine* engine)
{
    while (layout() && layout()->count() > 0)
        delete layout()->itemAt(0)->widget();
    m_engine = engine;
    if (engine)
        m_fill(*this, *engine);
}

ScrubberWidget::ScrubberWidget(QWidget* parent) : InstrumentWidget(parent, fillScrubber) {}

ScrubberWidget::ScrubberWidget(GameEngine& engine, QWidget* parent) : ScrubberWidget(parent)
{
    setEngine(&engine);
}

StatisticsWidget::StatisticsWidget(QWidget* parent) : InstrumentWidget(parent, fillStatistics) {}

StatisticsWidget::StatisticsWidget(GameEngine& engine, QWidget* parent) : StatisticsWidget(parent)
{
    setEngine(&engine);
}

FrameTimesWidget::FrameTimesWidget(QWidget* parent) : InstrumentWidget(parent, fillFrameTimes) {}

FrameTimesWidget::FrameTimesWidget(GameEngine& engine, QWidget* parent) : FrameTimesWidget(parent)
{
    setEngine(&engine);
}

TimelineWidget::TimelineWidget(QWidget* parent) : InstrumentWidget(parent, fillTimeline) {}

TimelineWidget::TimelineWidget(GameEngine& engine, QWidget* parent) : TimelineWidget(parent)
{
    setEngine(&engine);
}

SettingsWidget::SettingsWidget(QWidget* parent) : InstrumentWidget(parent, fillSettings) {}

SettingsWidget::SettingsWidget(GameEngine& engine, QWidget* parent) : SettingsWidget(parent)
{
    setEngine(&engine);
}

void SettingsWidget::setParametersOnly(bool only)
{
    m_parametersOnly = only;
    setEngine(engine());
}

PlotWidget::PlotWidget(QWidget* parent) : InstrumentWidget(parent, fillPlot) {}

PlotWidget::PlotWidget(GameEngine& engine, const QStringList& names, QWidget* parent) : PlotWidget(parent)
{
    setEngine(&engine);
    setNames(names);
}

void PlotWidget::setNames(const QStringList& names)
{
    m_names = names;
    if (auto* plot = findChild<ValuePlot*>())
        plot->setNames(names);
}

} // namespace tickwork

#include "publicwidgets.moc"
