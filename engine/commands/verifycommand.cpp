#include "commands.h"
#include "conditioncheck.h"
#include "files.h"
#include "patiently.h"
#include "replayfile.h"
#include "reproducer.h"
#include "rerun.h"
#include "values.h"
#include "verification.h"
#include "wording.h"

#include <QFileInfo>

namespace tickwork {

namespace {

/// A second process makes the call that was fatal. Only if it survives is that call played in this one.
void checkCrashIsGone(const std::shared_ptr<Recording>& recording)
{
    if (const std::optional<GameFailure> failure =
            Reproducer({}, [] { return true; }).confirm(InputScript::of(recording)))
        throw UserError(CommandLine::tr("This run crashed, and it still fails. %1").arg(failure->text()));
    recording->setCrash(std::nullopt);
}

struct Verdict {
    bool hasFailed() const { return verification.outcome() == Verification::Outcome::Differs || !failures.isEmpty(); }
    QString text() const { return (failures + QStringList{verification.text()} + passes).join(' '); }

    Verification verification;
    /// Of the conditions, in words.
    QStringList failures{};
    QStringList passes{};
};

Verdict verify(const std::shared_ptr<Recording>& recording, const std::vector<Condition>& conditions)
{
    Verdict verdict{runPatiently(
        [recording](const GoOn& goOn, SpanSink* sink) { return Verification::run(recording, goOn, sink); })};
    // A game that differs from run to run has no one tick to name.
    if (conditions.empty() || verdict.verification.cause == Verification::Cause::HiddenState)
        return verdict;
    const ConditionCheck check = runPatiently([recording, conditions](const GoOn& /*goOn*/, SpanSink* sink) {
        return ConditionCheck::run(recording, conditions, sink);
    });
    verdict.failures = check.failures;
    // Only this check renders every tick.
    if (!verdict.hasFailed() && !check.error.isEmpty())
        verdict.failures << check.error;
    if (!verdict.hasFailed() && !check.unwatched.isEmpty())
        throw UsageError(check.unwatched.join(' '));
    if (!verdict.hasFailed() && recording->length() > 0) {
        for (const Condition& condition : conditions)
            verdict.passes << CommandLine::tr("%1 holds at no tick.").arg(condition.text.trimmed());
    }
    return verdict;
}

int report(const Verdict& verdict)
{
    if (verdict.hasFailed())
        throw UserError(verdict.text());
    if (verdict.verification.outcome() == Verification::Outcome::Unchecked)
        throw NoVerdictError(verdict.text());
    Files::writeStandardOutput(Wording::printable(verdict.text()).toUtf8() + '\n');
    return Success;
}

/// New hashes are only worth having if they reproduce.
int update(const Invocation& invocation, const std::shared_ptr<Recording>& recording,
           const std::vector<Condition>& conditions, const QString& path)
{
    const Rerun rerun =
        runPatiently([recording](const GoOn& goOn, SpanSink* sink) { return Rerun::of(recording, {}, goOn, sink); });
    const Verdict result = verify(rerun.recording, conditions);
    if (result.hasFailed())
        throw UserError(result.text() + ' ' + CommandLine::tr("Nothing was saved."));
    ReplayFile::save(path, *rerun.recording);
    invocation.complain(rerun.firstDifference
                            ? CommandLine::tr("%1 has this build's hashes. They differ from the old ones from tick %2.")
                                  .arg(path, QString::number(*rerun.firstDifference))
                            : CommandLine::tr("%1 has this build's hashes.").arg(path));
    return report(result);
}

} // namespace

int verifyCommand(const Invocation& invocation)
{
    CommandLine line(invocation, CommandLine::tr("verify FILE [options]"),
                     CommandLine::tr("Runs a replay again and compares its scenes. The exit status is 0 if it "
                                     "reproduces, 1 if it differs, and 3 if it could not be checked."));
    line.add("update", "FILE", CommandLine::tr("Save the same inputs with this build's hashes, and check those."));
    line.add("fail-if", "'NAME>VALUE'",
             CommandLine::tr(
                 "Also exit with 1 if this holds for a watched value, and name the first such tick. May be repeated."));
    if (!line.parse(1, 1))
        return Success;
    std::vector<Condition> conditions;
    for (const QString& text : line.texts("fail-if"))
        conditions.push_back(Values::from("--fail-if", [&] { return Condition(text); }));
    const QString output = line.text("update");
    if (line.has("update")) {
        if (output.isEmpty())
            throw UsageError(CommandLine::tr("--%1 needs a file's name").arg("update"));
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(line.file()))
            throw UsageError(CommandLine::tr("The result would overwrite %1, which is an input.").arg(output));
        Files::checkWritable(output);
    }

    const std::shared_ptr<Recording> recording = openIntactReplay(invocation, line.file());
    if (const std::optional<GamePosition> crash = recording->crash()) {
        checkCrashIsGone(recording);
        invocation.complain(CommandLine::tr("This run crashed at tick %1, and no longer does.").arg(crash->tick));
    }
    return output.isEmpty() ? report(verify(recording, conditions)) : update(invocation, recording, conditions, output);
}

} // namespace tickwork
