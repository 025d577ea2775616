#include "rerun.h"

#include "crashreport.h"
#include "recordingwriter.h"
#include "scenecomparer.h"

namespace tickwork {

namespace {

/// Runs a game for as long as it does not throw.
class FallibleGame {
public:
    FallibleGame(const Recording& recording, bool skipsCleanup, SpanSink* sink) : m_skipsCleanup(skipsCleanup)
    {
        try {
            m_session.emplace(recording.game(), recording.start(), sink);
        } catch (const GameError&) {
            // Playing the result will show it.
        }
    }

    /// False if the game has thrown, now or before.
    template <typename Action>
    bool attempt(Action action)
    {
        try {
            if (m_session)
                action(*m_session);
        } catch (const GameError&) {
            finish();
        }
        return m_session.has_value();
    }

    void finish()
    {
        try {
            if (auto ending = std::exchange(m_session, std::nullopt))
                m_skipsCleanup ? ending->leak() : ending->finish();
        } catch (const GameError&) {
            // Likewise.
        }
    }

private:
    bool m_skipsCleanup;
    std::optional<GameSession> m_session;
};

std::vector<StampedEvent> eventsWithout(const std::vector<ParameterEvent>& fixed, RecordingReader& reader,
                                        std::int64_t tick)
{
    std::vector<StampedEvent> events;
    reader.visitEvents(tick, [&](const Event& event) {
        const auto* edit = std::get_if<ParameterEvent>(&event);
        if (!edit || std::none_of(fixed.begin(), fixed.end(), [&](auto& each) { return each.index == edit->index; }))
            events.emplace_back(WallTime{}, event);
    });
    return events;
}

} // namespace

Rerun Rerun::of(const std::shared_ptr<Recording>& original, const std::vector<ParameterEvent>& fixed, const GoOn& goOn,
                SpanSink* sink, const Observer& observe)
{
    StartState start = original->start();
    for (const ParameterEvent& edit : fixed)
        start.values.at(edit.index) = edit.value;
    Rerun rerun{std::make_shared<Recording>(original->game(), start)};
    Recording& recording = *rerun.recording;
    recording.setFromFile(true);
    recording.files().setOtherFolder(original->files().otherFolder());

    const CrashReport::OtherRun other(fixed.empty() ? CrashReport::OtherRun::None : CrashReport::OtherRun::OtherInput);
    original->checkStartIsSafe();
    const std::optional<GamePosition> crash = original->crash();
    RecordingReader reader(original);
    SceneComparer comparer(*original);
    RecordingWriter writer(rerun.recording);
    FallibleGame game(recording, crash && crash->isCleanup, sink);
    const std::int64_t lastSafeTick = original->safeLength();
    Scene scene;
    bool isPastCrash = false;
    const auto stopIfFatal = [&](GamePosition call) {
        if (call == crash && !std::exchange(isPastCrash, true))
            game.finish();
    };
    for (std::int64_t tick = 1;; ++tick) {
        std::size_t messages = 0;
        reader.visitMessages(tick - 1, 0, [&](const OwnedMessage& message) {
            stopIfFatal({tick - 1, ++messages});
            writer.addMessage(message);
            game.attempt([&](GameSession& session) { session.receive(message); });
        });
        if (tick > reader.length())
            break;
        if (!goOn(static_cast<double>(tick) / static_cast<double>(reader.length()))) {
            game.finish();
            return {};
        }

        const std::vector<StampedEvent> events = eventsWithout(fixed, reader, tick);
        stopIfFatal({tick, 0});
        writer.beginTick(tick, events);
        const bool ran = isPastCrash || game.attempt([&](GameSession& session) {
            for (const StampedEvent& stamped : events)
                session.apply(stamped.event);
            session.step();
            writer.addMarks(session.output().effects);
            const bool isRendered = writer.isHashDue() || reader.hashAt(tick) || tick == lastSafeTick;
            if (isRendered) {
                session.render(scene);
                writer.addHash(scene, session.rate().hertz());
                comparer.compare(reader, tick, scene);
            }
            if (observe)
                observe(session, isRendered ? &scene : nullptr);
        });
        writer.endTick();
        if (!rerun.failedAt && !ran)
            rerun.failedAt = tick;
        if (tick % 1024 == 0)
            recording.bytes().spool();
    }
    game.finish();
    const std::optional<SceneComparer::Difference>& difference = comparer.result().difference;
    rerun.firstDifference = difference ? difference->tick : rerun.failedAt;
    recording.setCrash(crash);
    recording.seal(Recording::Urgency::Now);
    return rerun;
}

} // namespace tickwork
