#include "verification.h"

#include "replaycursor.h"
#include "scenedifference.h"
#include "scenehash.h"

namespace tickwork {

namespace {

/// The first run's early scenes are kept, to say what differs in the second.
constexpr std::size_t mostKeptSceneBytes = 4 << 20;

/// One run of the game, which ends at the first scene that is not the recorded one.
struct Pass {
    Verification result;
    /// Where it ended, and some before.
    std::map<std::int64_t, Scene> scenes;
};

Pass runPass(const std::shared_ptr<Recording>& recording, std::optional<std::int64_t> until,
             const std::function<bool(double)>& goOn, SpanSink* sink)
{
    Pass pass;
    Verification& result = pass.result;
    std::optional<ReplayCursor> replay;
    Scene scene;
    std::size_t keptBytes = 0;
    try {
        replay.emplace(recording, sink);
        while (replay->tick() < until.value_or(replay->length()) && !result.firstDifference &&
               goOn(static_cast<double>(replay->tick()) / static_cast<double>(replay->length()))) {
            replay->step();
            result.ticks = replay->tick();
            const auto recorded = replay->recordedHash();
            if (!recorded)
                continue;
            replay->session().render(scene);
            ++result.compared;
            if (shortHash(hashScene(scene)) == *recorded)
                result.lastMatch = result.ticks;
            else
                result.firstDifference = result.ticks;
            keptBytes += sceneBytes(scene);
            if (result.firstDifference || result.ticks == until || keptBytes < mostKeptSceneBytes)
                pass.scenes.emplace(result.ticks, scene);
        }
        if (replay->isAtEnd())
            replay->deliverMessages();
        result.crash = replay->crashAhead();
        // A tick whose render threw has no hash.
        replay->session().render(scene);
        replay->finish();
    } catch (const GameError& error) {
        result.failure = describeFailure(error, replay ? replay->tick() : 0);
    }
    return pass;
}

QString describe(const SceneDifference& difference)
{
    const auto shown = [](const std::string& text) { return QString::fromStdString(text).left(80); };
    const QString name = shown(difference.name);
    QString subject;
    switch (difference.kind) {
    case SceneDifference::Kind::Watched:
        subject = name;
        break;
    case SceneDifference::Kind::Instance:
        subject =
            difference.id != 0
                ? Verification::tr("the %1 of the instance with id %2").arg(name).arg(difference.id)
                : Verification::tr("the %1 of the scene's instance number %2").arg(name).arg(difference.place + 1);
        break;
    case SceneDifference::Kind::InstanceCount:
        subject = Verification::tr("the number of instances");
        break;
    case SceneDifference::Kind::Text:
        subject = Verification::tr("a text");
        break;
    case SceneDifference::Kind::Camera:
        subject = Verification::tr("the camera's %1").arg(name);
        break;
    case SceneDifference::Kind::Other:
        return Verification::tr("a mesh, a material, a line, a light or the background is not the same");
    }
    return Verification::tr("%1 is %2, and was %3").arg(subject, shown(difference.now), shown(difference.before));
}

} // namespace

QString describeFailure(const GameError& error, std::int64_t tick)
{
    return Verification::tr("The game stopped in %1 at tick %2: %3")
        .arg(QString::fromUtf8(error.call), QString::number(tick), QString::fromUtf8(error.what()));
}

QString describeCrash(GamePosition crash)
{
    return (crash.messages > 0
                ? Verification::tr("The run crashed on a message after tick %1, so this stops just before.")
                : Verification::tr("The run crashed in tick %1, so this stops just before."))
        .arg(crash.tick);
}

Verification Verification::run(const std::shared_ptr<Recording>& recording, const std::function<bool(double)>& goOn,
                               SpanSink* sink)
{
    const auto goOnLater = [&](double done) { return goOn(0.5 + done / 2); };
    Pass first = runPass(
        recording, std::nullopt, [&](double done) { return goOn(done / 2); }, sink);
    if (!first.result.failure.isEmpty() || !goOn(0.5))
        return first.result;
    const Pass second = runPass(recording, first.result.firstDifference, goOnLater, sink);
    Verification result = second.result.reproduces() ? first.result : second.result;
    if (!result.firstDifference)
        return result;

    const std::int64_t tick = *result.firstDifference;
    const bool bothDiffer = first.result.firstDifference == second.result.firstDifference;
    if (!first.scenes.contains(tick))
        first = runPass(recording, tick, goOnLater, sink);
    if (!first.scenes.contains(tick) || !second.scenes.contains(tick))
        return result;
    if (hashScene(first.scenes.at(tick)) != hashScene(second.scenes.at(tick)))
        result.difference = describe(differenceBetween(second.scenes.at(tick), first.scenes.at(tick)));
    else
        result.gameHasChanged = bothDiffer && recording->isFromFile();
    return result;
}

QString Verification::text() const
{
    return crash && reproduces() ? comparison() + ' ' + describeCrash(*crash) : comparison();
}

QString Verification::comparison() const
{
    if (firstDifference) {
        QStringList sentences{tr("Tick %1 is the first that differs from the recording.").arg(*firstDifference)};
        if (lastMatch + 1 != *firstDifference)
            sentences << tr("Not every tick was hashed, so it began after tick %1.").arg(lastMatch);
        if (!difference.isEmpty())
            sentences << tr("Two runs differ there: %1.").arg(difference);
        sentences
            << (gameHasChanged
                    ? tr("Two runs agree with each other, so the game, its build or its platform has changed since "
                         "this was recorded.")
                    : tr("The game has hidden state: a static, rand(), a clock or something else outside its ticks."));
        return sentences.join(' ');
    }
    if (!failure.isEmpty())
        return failure;
    if (compared == ticks)
        return tr("The run reproduces: all %1 ticks give the same scenes.").arg(ticks);
    // Every tick has a hash up to the one in which the run ended. With one hash alone, that could also be thinning.
    if (compared == lastMatch && (compared > 1 || ticks <= 2))
        return tr("The run reproduces: its first %1 ticks give the same scenes. It ended in the middle of tick %2, as "
                  "in a crash, so there is no scene to compare for that.")
            .arg(compared)
            .arg(ticks);
    return tr("The run reproduces. Of its %1 ticks, %2 were hashed and compared: a large scene or a high rate is "
              "hashed less often.")
        .arg(ticks)
        .arg(compared);
}

} // namespace tickwork
