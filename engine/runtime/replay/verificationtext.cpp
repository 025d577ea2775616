// A Verification in words. verification.cpp makes it.
#include "scenedifference.h"
#include "verification.h"

namespace tickwork {

namespace {

QString listOfNames(const std::set<std::string, std::less<>>& names)
{
    constexpr int mostNames = 8;
    QStringList shown;
    for (auto name = names.begin(); name != names.end() && shown.size() <= mostNames; ++name)
        shown << (shown.size() < mostNames ? '"' + QString::fromStdString(*name).left(60) + '"' : QStringLiteral("…"));
    return shown.join(", ");
}

} // namespace

QString describeDifference(const Scene& now, const Scene& before)
{
    const SceneDifference difference = differenceBetween(now, before);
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

QString describeDivergence(std::int64_t tick)
{
    return Verification::tr(
               "At tick %1 the game is not what was recorded, so from here the replay may show something else.")
        .arg(tick);
}

QString Verification::text() const
{
    QStringList sentences = cause ? whyItDiffers() : whatWasCompared();
    if (!comparison.added.empty())
        sentences << tr("These watched values are not in the recording, so they were not compared: %1.")
                         .arg(listOfNames(comparison.added));
    if (!comparison.removed.empty())
        sentences << tr("The game no longer watches these values, so they were not compared: %1.")
                         .arg(listOfNames(comparison.removed));
    if (crash && !cause)
        sentences << describeCrash(*crash);
    return sentences.join(' ');
}

QStringList Verification::whyItDiffers() const
{
    QStringList sentences;
    if (const std::optional<SceneComparer::Difference>& difference = comparison.difference) {
        sentences << (difference->lastMatch + 1 == difference->tick
                          ? tr("Tick %1 is the first that differs from the recording.").arg(difference->tick)
                          : tr("Tick %1 is the first that differs from the recording, of those that could be compared. "
                               "It began after tick %2.")
                                .arg(difference->tick)
                                .arg(difference->lastMatch));
    }
    switch (cause.value()) {
    case Cause::Throws:
    case Cause::FaultyCopy:
        return sentences << detail;
    case Cause::HiddenState:
        return sentences
               << (detail.isEmpty() ? tr("Two runs differ at tick %1.").arg(partedAt)
                                    : tr("Two runs differ at tick %1: %2.").arg(QString::number(partedAt), detail))
               << tr("The game has hidden state: a static, rand(), a clock or something else outside its ticks.");
    case Cause::ImpureRender:
        return sentences << tr("The game's render() changes the game: when it is called more or less often, tick %1 is "
                               "not the same. Look for a mutable member, or a pointer that it writes through.")
                                .arg(partedAt);
    case Cause::Changed:
        break;
    }
    return sentences << whatHasChanged();
}

QStringList Verification::whatHasChanged() const
{
    if (!recordedBy)
        return {tr("Two runs agree with each other, so the game, its build or its platform has changed since "
                   "this was recorded.")};
    const BuildIdentity& present = BuildIdentity::ofThisProgram();
    QStringList sentences{tr("Two runs agree with each other.")};
    if (recordedBy->program != present.program)
        sentences << tr("Another build of the program recorded this, so the game may have changed.");
    if (recordedBy->platform != present.platform)
        sentences << tr("It was recorded on %1, and this is %2, whose maths may round differently.")
                         .arg(QString::fromStdString(recordedBy->platform), QString::fromStdString(present.platform));
    if (sentences.size() == 1)
        sentences << tr("This same program recorded it, so the game depends on something outside its ticks, such as a "
                        "file, a variable of the environment, the date, a shared library or the processor.");
    return sentences;
}

QStringList Verification::whatWasCompared() const
{
    if (outcome() == Outcome::Unchecked) {
        return {tr("The run could not be checked."),
                ticks == 0               ? tr("It has no whole tick.")
                : comparison.matched > 0 ? tr("Its scenes are empty, and it has no watched value to compare.")
                                         : tr("It has no hash that the game could be compared with.")};
    }
    QStringList sentences;
    if (comparison.matched == ticks)
        sentences << tr("The run reproduces: all %1 ticks give the same scenes.").arg(ticks);
    else
        sentences << tr("The run reproduces, as far as it could be compared: %1 of its %2 ticks give the same scenes.")
                         .arg(comparison.matched)
                         .arg(ticks);
    if (comparison.matched < comparison.lastMatch && comparison.removed.empty())
        sentences << tr("A large scene or a high rate is hashed less often.");
    if (comparison.lastMatch < ticks)
        sentences << tr("Nothing after tick %1 could be compared.").arg(comparison.lastMatch);
    if (copiesChecked > 0)
        sentences << tr("Copies of the game go on as the original does.");
    return sentences;
}

} // namespace tickwork
