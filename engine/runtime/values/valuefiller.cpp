#include "valuefiller.h"

#include "timer.h"
#include "usererror.h"
#include "verification.h"

namespace tickwork {

ValueFiller::ValueFiller(std::shared_ptr<ValueLog> log, std::optional<ValueLog::Selection> wanted)
    : m_log(std::move(log)), m_feed{std::move(wanted)}
{
}

void ValueFiller::add(const GameSession& session, const Scene* scene)
{
    m_encoder.add(m_batch, session, scene);
    if (m_batch.isFull())
        flush();
}

void ValueFiller::flush()
{
    m_log->add(m_batch, m_feed);
    m_batch.clear();
}

ValueFiller::Outcome ValueFiller::play(const RecordingSnapshot& recording, std::int64_t lastTick, const GoOn& goOn,
                                       SpanSink* sink)
{
    Outcome outcome;
    std::optional<ReplayCursor> replay;
    Scene scene;
    try {
        lastTick = std::min(lastTick, replay.emplace(recording, sink).length());
        for (WallTime nextFlush{}; replay->tick() < lastTick; outcome.ticks = replay->tick()) {
            outcome.isCancelled = !goOn(static_cast<double>(replay->tick()) / static_cast<double>(lastTick));
            if (outcome.isCancelled)
                break;
            // A slow game takes long to fill a batch, and a plot should be seen to grow.
            if (replay->tick() % 16 == 0 && Timer::now() >= nextFlush) {
                flush();
                nextFlush = Timer::now() + 100ms;
            }
            replay->step();
            replay->session().render(scene);
            if (replay->isHashed(replay->tick()) && !replay->comparison().difference)
                replay->compare(scene);
            add(replay->session(), &scene);
        }
        outcome.crash = replay->crashAhead();
        replay->finish();
    } catch (const GameError& error) {
        outcome.failure = describeFailure(error, replay ? replay->tick() : 0);
    } catch (const UserError& error) {
        outcome.failure = error.message();
    }
    if (!outcome.isCancelled && goOn(1))
        flush();
    if (const auto difference = replay ? replay->comparison().difference : std::nullopt)
        outcome.difference =
            tr("From tick %1 the game is not what was recorded, so the values may not be the first run's.")
                .arg(difference->tick);
    return outcome;
}

LoggedRerun LoggedRerun::of(const std::shared_ptr<Recording>& original, const std::vector<ParameterEvent>& fixed,
                            const GoOn& goOn)
{
    const auto log = std::make_shared<ValueLog>();
    ValueFiller filler(log);
    const Rerun rerun = Rerun::of(original, fixed, goOn, nullptr, std::bind_front(&ValueFiller::add, &filler));
    filler.flush();
    return {rerun, log};
}

} // namespace tickwork
