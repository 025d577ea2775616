#include "runmeter.h"

#include "loopprobe.h"
#include "report.h"
#include "system.h"
#include "timer.h"

namespace tickwork {

RunMeter::RunMeter()
{
    LoopProbe::reserve(m_batch);
}

void RunMeter::beginRun(std::shared_ptr<LoopLink> link)
{
    m_link = std::move(link);
    m_recorder = std::make_unique<TraceRecorder>();
}

void RunMeter::collect()
{
    std::swap(m_batch, *m_link->records.lock());
    m_recorder->addLoopRecords(m_batch);
    m_batch.clearRecords();
    m_batch.names.clear();
    LoopProbe::reserve(m_batch);
}

void RunMeter::attachView(const QObject* view)
{
    m_views.push_back(view);
    m_vsync = m_vsync.value_or(VsyncStatus{});
}

void RunMeter::detachView(const QObject* view)
{
    std::erase(m_views, view);
    if (m_views.empty())
        m_vsync.reset();
}

bool RunMeter::isCounted(const QObject* view) const
{
    return m_loopRunning && hasView() && m_views.front() == view;
}

void RunMeter::addFrame(const QObject* view, WallTime swap, const FrameDetail& detail, bool followsOn)
{
    if (!isCounted(view))
        return;
    if (!followsOn)
        m_recorder->breakFrames();
    m_recorder->addFrame(swap, detail);
}

void RunMeter::addSwap(const QObject* view, const VsyncStatus& vsync)
{
    if (!isCounted(view))
        return;
    m_vsync = vsync;
    m_recorder->setRefresh(vsync.isEffective() ? std::optional(scaled(1s, 1 / vsync.refreshRate)) : std::nullopt);
    m_recorder->addSwap();
}

LoopStats RunMeter::stats(const RecentFigures& recent) const
{
    const Stepper stepper = m_link->status.lock()->stepper;
    const Ledger ledger = stepper.ledger(Timer::now());
    return {.ticks = stepper.ticks(),
            .frames = m_recorder->summary().frames.count,
            .ups = recent.ups,
            .fps = recent.fps,
            .tickTime = recent.tickWork,
            .frameTime = recent.frameWork,
            .blend = recent.frameWork ? std::optional(trace().details.back().blend) : std::nullopt,
            .vsyncEffective = m_vsync && m_vsync->isEffective(),
            .simulated = ledger.simulated,
            .owed = ledger.owed,
            .lost = ledger.lost,
            .running = ledger.running};
}

QJsonObject RunMeter::report(const QString& game, bool vsyncRequested)
{
    collect();
    const LoopStatus now = m_link->status.copy();
    const LoopStatus::Moment end = now.end.value_or(LoopStatus::Moment{Timer::now(), os::cpuTime()});
    const LoopStatus::Moment begin = now.firstTick.value_or(end);
    RunReport report{.game = game,
                     .summary = m_recorder->summary(),
                     .begin = begin.wall,
                     .end = end.wall,
                     .lost = now.stepper.ledger(end.wall).lost,
                     .cpuTime = end.cpu - begin.cpu,
                     .sceneHash = now.sceneHash};
    if (m_vsync)
        report.vsync = {vsyncRequested, m_vsync->isEffective()};
    return toJson(report);
}

} // namespace tickwork
