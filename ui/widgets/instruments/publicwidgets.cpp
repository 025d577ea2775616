#include "desk.h"
#include "instrumentpanels.h"
#include "scrubber.h"
#include "settingspanel.h"
#include "statisticspanel.h"
#include "timeline.h"

#include <tickwork/instruments.h>

#include <QPushButton>
#include <QVBoxLayout>

namespace tickwork {

namespace {

/// Puts a panel into its public shell, for as long as its desk is there.
void fill(QWidget& shell, Desk& desk, QWidget* panel)
{
    if (!shell.layout()) {
        (new QVBoxLayout(&shell))->setContentsMargins({});
        shell.setSizePolicy(panel->sizePolicy());
    }
    shell.layout()->addWidget(panel);
    QObject::connect(&desk, &Desk::closing, panel, [panel] { delete panel; });
}

} // namespace

ScrubberWidget::ScrubberWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    Desk& desk = Desk::of(engine);
    fill(*this, desk, Scrubber::makeBar(desk));
}

SettingsWidget::SettingsWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    Desk& desk = Desk::of(engine);
    fill(*this, desk, new SettingsPanel(desk));
}

StatisticsWidget::StatisticsWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    Desk& desk = Desk::of(engine);
    fill(*this, desk, new StatisticsPanel(desk.feed(), desk.saved()));
}

FrameTimesWidget::FrameTimesWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    Desk& desk = Desk::of(engine);
    fill(*this, desk, InstrumentPanels::frameTimes(desk.feed()));
}

TimelineWidget::TimelineWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    Desk& desk = Desk::of(engine);
    fill(*this, desk, InstrumentPanels::timeline(desk.feed()));
    if (!desk.isOfHost())
        return;
    // Selecting a frame holds the charts still, and a host has no menu to release them from.
    auto* release = new QPushButton(tr("Follow the game again"));
    fill(*this, desk, release);
    release->setVisible(desk.feed().isFrozen());
    connect(&desk.feed(), &LiveFeed::frozenChanged, release, &QWidget::setVisible);
    connect(release, &QPushButton::clicked, &desk, [&desk] { desk.feed().setFrozen(false); });
}

} // namespace tickwork
