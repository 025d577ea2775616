#include "statisticspanel.h"

#include "explanations.h"
#include "fold.h"
#include "instrumentpanels.h"
#include "ratechart.h"
#include "timer.h"
#include "wording.h"

#include <QVBoxLayout>

namespace tickwork {

StatisticsPanel::StatisticsPanel(LiveFeed& feed, SavedSettings& saved) : m_feed(feed)
{
    auto* tiles = feed.add(new Tiles(tr("Measured rates"), 2, [this] { return rates(); }));
    tiles->setObjectName("statistics");
    auto* readout =
        feed.add(new Readout(tr("More figures"), static_cast<int>(rows().size()), [this] { return rows(); }));
    readout->setObjectName("figures");
    auto* history = feed.add(new RateChart);
    history->setMaximumHeight(fontMetrics().height() * 11);
    connect(&feed, &LiveFeed::sampled, history,
            [&feed, history] { history->add(Timer::now(), feed.stats().ups, feed.stats().fps); });

    QWidget* more = InstrumentPanels::column({readout, history});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tiles);
    layout->addWidget(makeFold("more-figures", tr("More figures"), more, saved));
    layout->addWidget(more);
    layout->addStretch();
}

QString StatisticsPanel::upsTarget() const
{
    const LoopSettings settings = m_feed.engine().settings();
    if (settings.speed == LoopSettings::maxSpeed)
        return tr("no limit");
    const QString target = QString::number(settings.ups.hertz() * settings.speed, 'g', 7);
    return settings.speed == 1 ? tr("target %1").arg(target) : tr("%1 at speed %2").arg(target).arg(settings.speed);
}

QString StatisticsPanel::fpsTarget() const
{
    const VsyncStatus& vsync = m_feed.meter().vsync();
    const std::optional<Rate> cap = vsync.capFor(m_feed.engine().settings());
    if (vsync.isEffective() || cap != m_feed.engine().settings().fpsCap)
        return tr("display %1").arg(vsync.refreshRate, 0, 'g', 5);
    return cap ? tr("cap %1").arg(cap->hertz(), 0, 'g', 5) : tr("no cap");
}

std::vector<FigureRow> StatisticsPanel::rates() const
{
    const LiveFeed::Figures* held = m_feed.held();
    const LoopStats& stats = held ? held->stats : m_feed.stats();
    const auto tile = [held](const QString& name, double rate, const QString& target, const QString& help) {
        return FigureRow{name, Wording::number(rate), help, false, held ? tr("held: paused") : target, held != nullptr};
    };
    return {tile(tr("UPS"), stats.ups, upsTarget(),
                 tr("Updates a second: ticks that finished, counted against the wall clock.")),
            tile(tr("FPS"), stats.fps, fpsTarget(),
                 tr("Frames a second: frames that were painted, counted against the wall clock."))};
}

std::vector<FigureRow> StatisticsPanel::rows() const
{
    const LiveFeed::Figures* held = m_feed.held();
    const LoopStats& stats = m_feed.stats();
    const LoopStats& means = held ? held->stats : stats;
    const RecentFigures& recent = held ? held->recent : m_feed.recent();
    RunMeter& meter = m_feed.meter();
    const std::optional<std::int64_t> missed = meter.recorder().summary().missedRefreshes;
    const bool endsAtSwap = meter.vsync().shownTimes == ShownTimes::Swap;
    const QString ending = ' ' + Explanations::shownTimes(meter.vsync().shownTimes, meter.vsync().hasXCompositor);
    const auto heading = [](const QString& text) { return FigureRow{.label = text, .isHeading = true}; };
    const auto measured = [held](const QString& label, const QString& value, const QString& help) {
        return FigureRow{.label = label,
                         .value = held && value != Wording::notAvailable() ? tr("%1 (held)").arg(value) : value,
                         .help = help,
                         .isHeld = held != nullptr};
    };

    return {
        heading(tr("Ticks")),
        measured(tr("Tick time"), Wording::ms(means.tickTime),
                 tr("The mean work in a tick: input, update and its snapshot.")),
        measured(tr("Interval"), Wording::ms(recent.tickInterval),
                 tr("The mean time from one tick's start to the next.")),
        {tr("Game tick"), QString::number(m_feed.engine().tick()),
         tr("The tick that the game is at, as on the bar under the view. Rewinding turns it back.")},

        heading(tr("Frames")),
        measured(tr("Paint time"), Wording::ms(means.frameTime),
                 tr("The mean work in a frame: blending and drawing, without the wait for its swap.")),
        measured(tr("Animation error"), Wording::ms(recent.animationError),
                 tr("Judder, as RMS: the game time between two frames, less the measured time between them. At 0, "
                    "motion is perfectly even.")),
        {tr("Missed refreshes"), missed ? QString::number(*missed) : Wording::notAvailable(),
         tr("Refreshes of the display at which no new frame was ready, since the start. It needs vsync in effect.")},

        heading(endsAtSwap                             ? tr("Delay, up to the swap")
                : meter.vsync().timesEndAtCompositor() ? tr("Delay, up to the compositor")
                                                       : tr("Delay, up to the screen")),
        measured(tr("Behind the clock"), Wording::ms(recent.delay),
                 tr("The mean time from when a game moment was due until it is shown.") + ending),
        measured(tr("Added by blending"), Wording::ms(recent.blendDelay),
                 tr("How far frames stay behind the newest tick, so that they have two to blend: the price of "
                    "interpolation.")),
        measured(tr("Input latency"), Wording::ms(recent.inputLatency),
                 tr("From a key or pointer event to the first frame that shows its tick, over the last five seconds.") +
                     ending),

        heading(tr("Time ledger")),
        {tr("Simulated"), Wording::seconds(stats.simulated), tr("Game time that ticks have covered.")},
        {tr("+ Owed (accumulator)"), Wording::seconds(stats.owed),
         tr("Time that has passed and that no tick has covered yet. A tick runs when it holds a whole interval.")},
        {tr("+ Lost"), Wording::seconds(stats.lost),
         tr("Time that was dropped because a tick was later than max lag.")},
        {tr("= Running"), Wording::seconds(stats.running),
         tr("Wall time spent running, times the speed, plus the next line.")},
        {tr("From aligning ticks"), Wording::seconds(stats.aligned),
         tr("How far the game's clock has been set forward or back, to keep ticks in step with the display.")},
    };
}

} // namespace tickwork
