#include "runmeter.h"

#include "report.h"
#include "timer.h"

namespace tickwork {

QString nameOf(ViewKind kind)
{
    return kind == ViewKind::Host ? "host" : kind == ViewKind::Direct ? "direct" : "widget";
}

RunMeter::Measurement RunMeter::exchangeRun(Measurement run)
{
    m_log = std::make_shared<SwapQueue>();
    run.recorder->breakFrames();
    return std::exchange(m_run, std::move(run));
}

void RunMeter::abandonRun()
{
    m_run.abandoned = progress();
    m_run.abandoned->end = RunProgress::Moment::now();
    m_run.abandoned->stepper.setRunning(false, m_run.abandoned->end->wall);
}

void RunMeter::attachView(const QObject* view, ViewKind kind)
{
    m_views.emplace_back(view, kind);
}

void RunMeter::detachView(const QObject* view)
{
    if (logFor(view)) {
        collect();
        m_run.recorder->breakFrames();
        m_log = std::make_shared<SwapQueue>();
        m_vsync = {};
    }
    std::erase_if(m_views, [view](const auto& each) { return each.first == view; });
}

std::shared_ptr<SwapQueue> RunMeter::logFor(const QObject* view) const
{
    return hasView() && m_views.front().first == view ? m_log : nullptr;
}

void RunMeter::collect()
{
    m_log->take(m_swaps);
    addSwaps(progress());
    m_run.probe->takeRecords(m_records);
    m_run.recorder->addLoopRecords(m_records);
}

void RunMeter::addSwaps(const RunProgress& progress)
{
    if (progress.firstTick)
        m_run.recorder->noteFirstTick(progress.firstTick->wall);
    for (const SwapQueue::Swap& swap : m_swaps.swaps) {
        if (progress.end && swap.returned > progress.end->wall)
            break;
        m_run.recorder->addSwap(swap.returned);
        m_run.hidden += swap.hidden;
        if (swap.frame && !swap.followsOn)
            m_run.recorder->breakFrames();
        if (swap.frame)
            m_run.recorder->addFrame(swap.returned, *swap.frame);
    }
    if (m_swaps.dropped > 0)
        m_run.recorder->breakFrames();
    m_run.swapsDropped += m_swaps.dropped;
    m_vsync = m_swaps.vsync.value_or(m_vsync);
    m_run.recorder->setRefresh(m_vsync.isEffective() ? std::optional(scaled(1s, 1 / m_vsync.refreshRate))
                                                     : std::nullopt);
}

RecentFigures RunMeter::recent()
{
    collect();
    const RunProgress progress = this->progress();
    return recentFigures(trace(), Timer::now(), progress.stepper.clock().running ? progress.resumedAt : WallTime{});
}

LoopStats RunMeter::stats(const RecentFigures& recent) const
{
    const Stepper stepper = progress().stepper;
    const Ledger ledger = stepper.ledger(Timer::now());
    return {.ticks = stepper.ticks(),
            .frames = m_run.recorder->summary().frames.count,
            .ups = recent.ups,
            .fps = recent.fps,
            .tickTime = recent.tickWork,
            .frameTime = recent.frameWork,
            .blend = recent.frameWork ? std::optional(trace().details.back().blend) : std::nullopt,
            .vsyncEffective = m_vsync.isEffective(),
            .simulated = ledger.simulated,
            .owed = ledger.owed,
            .lost = ledger.lost,
            .running = ledger.running,
            .aligned = ledger.aligned,
            .ticksInStep = areTicksInStep()};
}

bool RunMeter::areTicksInStep() const
{
    const std::vector<FrameDetail>& frames = trace().details;
    const auto last =
        std::find_if(frames.rbegin(), frames.rend(), [](const auto& frame) { return frame.isInStep.has_value(); });
    return hasView() && last != frames.rend() && last->isInStep == true;
}

QJsonObject RunMeter::report(const QString& game, const LoopSettings& settings)
{
    collect();
    const RunProgress progress = this->progress();
    const RunProgress::Moment end = progress.end.value_or(RunProgress::Moment::now());
    const RunProgress::Moment begin = progress.firstTick.value_or(end);
    RunReport report{.game = game,
                     .summary = m_run.recorder->summary(),
                     .begin = begin.wall,
                     .end = end.wall,
                     .paused = progress.paused,
                     .lost = progress.stepper.ledger(end.wall).lost,
                     .cpuTime = end.cpu - begin.cpu,
                     .sceneHash = progress.sceneHash,
                     .predictionRequested = settings.prediction,
                     .predictionEffective = progress.prediction == PredictionState::On,
                     .alignRequested = settings.alignTicks,
                     .alignEffective = areTicksInStep(),
                     .aligned = progress.stepper.ledger(end.wall).aligned};
    if (hasView())
        report.view = {nameOf(m_views.front().second), settings.vsync, m_vsync.isEffective(), m_vsync.shownTimes,
                       m_vsync.timesEndAtCompositor(), m_run.hidden};
    return toJson(report);
}

} // namespace tickwork
