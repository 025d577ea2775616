#include "verification.h"

#include "crashreport.h"
#include "scenehash.h"

#include <deque>

namespace tickwork {

namespace {

constexpr int usualRuns = 3;
/// The first run's early scenes are kept, to say what differs in the second.
constexpr std::size_t mostKeptSceneBytes = 4 << 20;
/// How many times a run is copied, at most, and for how many ticks each copy is followed.
constexpr std::int64_t mostCopyChecks = 256;
constexpr std::int64_t copyCheckTicks = 16;

/// Runs a game as often as it takes to reach a verdict.
class Verifier {
public:
    Verifier(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn, SpanSink* sink)
        : m_recording(recording), m_goOn(goOn), m_sink(sink)
    {
    }

    Verification run();

private:
    enum class Manner { AsFirst, RenderedSeldom, RenderedSeldomAndCopied };
    /// A later run that is not like the first.
    struct Parting {
        std::int64_t tick;
        std::optional<CopyFault> copyFault{};
        /// What it threw, if that is how it parted.
        QString failure{};
    };

    bool goOn(std::int64_t tick);
    bool isCompared(ReplayCursor& replay, std::int64_t tick) const;
    void runFirst();
    std::optional<Parting> runAgain(Manner manner);
    std::optional<Parting> follow(ReplayCursor& replay, Manner manner);
    void blameHiddenState(const Parting& parting);
    void blame(Verification::Cause cause, std::int64_t tick, const QString& detail = {});

    const std::shared_ptr<Recording>& m_recording;
    const std::function<bool(double)>& m_goOn;
    SpanSink* m_sink;
    const double m_length = static_cast<double>(std::max<std::int64_t>(m_recording->length(), 1));
    Verification m_result;
    int m_runs = 0;
    bool m_isCancelled = false;
    bool m_hasHashes = false;
    /// Of the first run: the hash of each tick that `isCompared`, and its early scenes.
    std::deque<std::uint32_t> m_hashes;
    std::map<std::int64_t, Scene> m_earlyScenes;
    std::int64_t m_lastCopy = 0;
    Scene m_scene;
};

bool Verifier::goOn(std::int64_t tick)
{
    const double runs = m_runs - 1 + static_cast<double>(tick) / m_length;
    m_isCancelled = m_isCancelled || !m_goOn(std::min(runs / usualRuns, 0.99));
    return !m_isCancelled;
}

/// Without any hash in the recording, the runs can still be compared with each other.
bool Verifier::isCompared(ReplayCursor& replay, std::int64_t tick) const
{
    return !m_hasHashes || tick == replay.length() || replay.isHashed(tick);
}

void Verifier::runFirst()
{
    ++m_runs;
    std::optional<ReplayCursor> replay;
    try {
        replay.emplace(m_recording, m_sink);
        for (std::int64_t tick = 1; tick <= replay->length() && !m_hasHashes; ++tick)
            m_hasHashes = replay->isHashed(tick);
        // As a live run does.
        replay->session().render(m_scene);
        for (std::size_t keptBytes = 0;
             !replay->isAtEnd() && !replay->comparison().difference && goOn(replay->tick());) {
            replay->step();
            const std::int64_t tick = m_result.ticks = replay->tick();
            if (!isCompared(*replay, tick))
                continue;
            replay->session().render(m_scene);
            m_hashes.push_back(replay->compare(m_scene));
            if (keptBytes < mostKeptSceneBytes || replay->comparison().difference)
                keptBytes += sceneBytes(m_earlyScenes.emplace(tick, m_scene).first->second);
        }
        if (replay->isAtEnd()) {
            replay->deliverMessages();
            replay->session().render(m_scene);
        }
        m_result.crash = replay->crashAhead();
        replay->finish();
    } catch (const GameError& error) {
        blame(Verification::Cause::Throws, 0, describeFailure(error, replay ? replay->tick() : 0));
    }
    if (!replay)
        return;
    m_result.comparison = replay->comparison();
    if (const BuildIdentity* build = replay->comparer().buildAt(m_result.ticks))
        m_result.recordedBy = *build;
}

std::optional<Verifier::Parting> Verifier::follow(ReplayCursor& replay, Manner manner)
{
    const std::int64_t end = m_result.ticks;
    const std::int64_t spacing = std::max(end / mostCopyChecks, 2 * copyCheckTicks);
    CopyCheck copies(replay);
    auto firstRun = m_hashes.begin();
    if (manner == Manner::AsFirst)
        replay.session().render(m_scene);
    for (std::int64_t nextLook = 1; replay.tick() < end && goOn(replay.tick());) {
        replay.step();
        const std::int64_t tick = replay.tick();
        if (!isCompared(replay, tick))
            continue;
        const std::uint32_t expected = *firstRun++;
        if (manner != Manner::AsFirst && tick < nextLook && tick < end)
            continue;
        // The looks come close together at first, so that a short run gets several too.
        nextLook = tick + std::min(spacing, 2 * tick + 1);
        for (int renders = manner == Manner::AsFirst ? 1 : 2; renders > 0; --renders) {
            replay.session().render(m_scene);
            if (replay.comparer().hash(tick, m_scene) != expected)
                return Parting{tick};
        }
        if (manner != Manner::RenderedSeldomAndCopied)
            continue;
        if (const std::optional<CopyFault> fault = copies.run(std::min({copyCheckTicks, tick, end - tick})))
            return Parting{tick, fault};
        ++m_result.copiesChecked;
        m_lastCopy = tick;
        for (std::int64_t passed = tick + 1; passed <= replay.tick(); ++passed)
            firstRun += isCompared(replay, passed) ? 1 : 0;
        // The copy and the original agree, but both may have gone wrong.
        if (replay.tick() == end && tick < end) {
            replay.session().render(m_scene);
            if (replay.comparer().hash(end, m_scene) != m_hashes.back())
                return Parting{end};
        }
    }
    return std::nullopt;
}

std::optional<Verifier::Parting> Verifier::runAgain(Manner manner)
{
    using OtherRun = CrashReport::OtherRun;
    const OtherRun other(manner == Manner::RenderedSeldomAndCopied ? OtherRun::CopyCheck : OtherRun::None);
    ++m_runs;
    std::optional<ReplayCursor> replay;
    try {
        const std::optional<Parting> parting = follow(replay.emplace(m_recording, m_sink), manner);
        parting && replay->session().isCopy() ? replay->session().leak() : replay->finish();
        return parting;
    } catch (const GameError& error) {
        return Parting{replay ? replay->tick() : 0, std::nullopt, describeFailure(error, replay ? replay->tick() : 0)};
    }
}

void Verifier::blame(Verification::Cause cause, std::int64_t tick, const QString& detail)
{
    m_result.cause = cause;
    m_result.partedAt = tick;
    m_result.detail = detail;
}

/// `m_scene` is that of the run that parted.
void Verifier::blameHiddenState(const Parting& parting)
{
    blame(Verification::Cause::HiddenState, parting.tick, parting.failure);
    if (!parting.failure.isEmpty())
        return;
    if (const auto early = m_earlyScenes.find(parting.tick); early != m_earlyScenes.end()) {
        m_result.detail = describeDifference(m_scene, early->second);
        return;
    }
    // The first run's scene is gone, but one more run is likely to differ there too.
    const Scene second = m_scene;
    if (const std::optional<Parting> third = runAgain(Manner::AsFirst);
        third && third->tick == parting.tick && third->failure.isEmpty() && hashScene(m_scene) != hashScene(second))
        m_result.detail = describeDifference(m_scene, second);
}

Verification Verifier::run()
{
    using Cause = Verification::Cause;
    runFirst();
    if (m_result.cause || m_isCancelled)
        return m_result;
    if (const std::optional<Parting> parting = runAgain(Manner::AsFirst)) {
        blameHiddenState(*parting);
        return m_result;
    }
    const bool canCopy = static_cast<bool>(m_recording->game()->copy);
    const std::optional<Parting> third = runAgain(canCopy ? Manner::RenderedSeldomAndCopied : Manner::RenderedSeldom);
    if (!third) {
        if (m_result.comparison.difference)
            m_result.cause = Cause::Changed;
    } else if (const std::optional<Parting> plain = runAgain(Manner::AsFirst)) {
        blameHiddenState(*plain);
    } else if (const std::optional<Parting> uncopied = canCopy ? runAgain(Manner::RenderedSeldom) : third) {
        blame(Cause::ImpureRender, uncopied->tick);
    } else {
        const CopyFault fault = third->copyFault.value_or(CopyFault{CopyFault::Kind::Differs, m_lastCopy});
        blame(Cause::FaultyCopy, third->tick, fault.text() + (third->failure.isEmpty() ? "" : ' ' + third->failure));
    }
    return m_result;
}

} // namespace

Verification Verification::run(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn,
                               SpanSink* sink)
{
    return Verifier(recording, goOn, sink).run();
}

Verification::Outcome Verification::outcome() const
{
    return cause ? Outcome::Differs : comparison.hasSubstance ? Outcome::Reproduces : Outcome::Unchecked;
}

} // namespace tickwork
