#include "statisticspanel.h"

#include "explanations.h"
#include "ratechart.h"
#include "timer.h"
#include "wording.h"

#include <QVBoxLayout>

namespace tickwork {

StatisticsPanel::StatisticsPanel(LiveFeed& feed) : m_feed(feed)
{
    auto* readout = feed.add(new Readout(tr("Statistics"), static_cast<int>(rows().size()), [this] { return rows(); }));
    readout->setObjectName("statistics");
    auto* history = feed.add(new RateChart);
    history->setMaximumHeight(fontMetrics().height() * 11);
    connect(&feed, &LiveFeed::sampled, history,
            [&feed, history] { history->add(Timer::now(), feed.stats().ups, feed.stats().fps); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(readout);
    layout->addWidget(history, 1);
    layout->addStretch();
}

QString StatisticsPanel::upsTarget() const
{
    const LoopSettings settings = m_feed.engine().settings();
    if (settings.speed == LoopSettings::maxSpeed)
        return tr("no limit");
    return tr("target %1").arg(settings.ups.hertz() * settings.speed, 0, 'g', 7);
}

QString StatisticsPanel::fpsTarget() const
{
    const VsyncStatus& vsync = m_feed.ports().meter().vsync();
    const std::optional<Rate> cap = m_feed.engine().settings().fpsCap;
    if (vsync.isEffective())
        return tr("display %1").arg(vsync.refreshRate, 0, 'g', 5);
    return cap ? tr("cap %1").arg(cap->hertz(), 0, 'g', 5) : tr("no cap");
}

std::vector<Readout::Row> StatisticsPanel::rows() const
{
    const LoopStats& stats = m_feed.stats();
    const RecentFigures& recent = m_feed.recent();
    RunMeter& meter = m_feed.ports().meter();
    const std::optional<std::int64_t> missed = meter.recorder().summary().missedRefreshes;
    const bool endsAtSwap = meter.vsync().shownTimes == ShownTimes::Swap;
    const QString ending = ' ' + Explanations::shownTimes(meter.vsync().shownTimes);
    const auto beside = [](double rate, const QString& target) {
        return tr("%1  (%2)").arg(Wording::number(rate), target);
    };
    const auto heading = [](const QString& text) { return Readout::Row{.label = text, .isHeading = true}; };
    return {
        heading(tr("Ticks")),
        {tr("UPS"), beside(stats.ups, upsTarget()), tr("Ticks that finished, counted against the wall clock.")},
        {tr("Tick time"), Wording::ms(stats.tickTime), tr("The mean work in a tick: input, update and its snapshot.")},
        {tr("Interval"), Wording::ms(recent.tickInterval), tr("The mean time from one tick's start to the next.")},
        {tr("Count"), QString::number(stats.ticks), tr("Ticks since the start.")},
        heading(tr("Frames")),
        {tr("FPS"), beside(stats.fps, fpsTarget()), tr("Frames that were painted, counted against the wall clock.")},
        {tr("Frame paint time"), Wording::ms(stats.frameTime),
         tr("The mean work in a frame: blending and drawing, without the wait for its swap.")},
        {tr("Blend factor"), stats.blend ? Wording::number(*stats.blend) : Wording::notAvailable(),
         tr("Where the last frame lay between its two ticks: 0 is the earlier, 1 the later.")},
        {tr("Animation error"), Wording::ms(recent.animationError),
         tr("Judder, as RMS: the game time between two frames, less the measured time between them. At 0, "
            "motion is perfectly even.")},
        {tr("Missed refreshes"), missed ? QString::number(*missed) : Wording::notAvailable(),
         tr("Refreshes of the display at which no new frame was ready, since the start. It needs vsync in effect.")},
        heading(endsAtSwap ? tr("Delay, up to the swap") : tr("Delay, up to the screen")),
        {tr("Behind the clock"), Wording::ms(recent.delay),
         tr("The mean time from when a game moment was due until it is shown.") + ending},
        {tr("Added by blending"), Wording::ms(recent.blendDelay),
         tr("How far frames stay behind the newest tick, so that they have two to blend: the price of interpolation.")},
        {tr("Input latency"), Wording::ms(recent.inputLatency),
         tr("From a key or pointer event to the first frame that shows its tick, over the last five seconds.") +
             ending},
        heading(tr("Time ledger")),
        {tr("Simulated"), Wording::seconds(stats.simulated), tr("Game time that ticks have covered.")},
        {tr("+ Owed (accumulator)"), Wording::seconds(stats.owed),
         tr("Time that has passed and that no tick has covered yet. A tick runs when it holds a whole interval.")},
        {tr("+ Lost"), Wording::seconds(stats.lost),
         tr("Time that was dropped because a tick was later than max lag.")},
        {tr("= Running"), Wording::seconds(stats.running), tr("Wall time spent running, times the speed.")},
    };
}

} // namespace tickwork
