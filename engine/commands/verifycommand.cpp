#include "commands.h"
#include "files.h"
#include "patiently.h"
#include "replayfile.h"
#include "reproducer.h"
#include "rerun.h"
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

Verification verify(const std::shared_ptr<Recording>& recording)
{
    return runPatiently(
        [recording](const GoOn& goOn, SpanSink* sink) { return Verification::run(recording, goOn, sink); });
}

int report(const Verification& result)
{
    if (result.outcome() == Verification::Outcome::Differs)
        throw UserError(result.text());
    if (result.outcome() == Verification::Outcome::Unchecked)
        throw NoVerdictError(result.text());
    Files::writeStandardOutput(Wording::printable(result.text()).toUtf8() + '\n');
    return Success;
}

/// New hashes are only worth having if they reproduce.
int update(const Invocation& invocation, const std::shared_ptr<Recording>& recording, const QString& path)
{
    const Rerun rerun =
        runPatiently([recording](const GoOn& goOn, SpanSink* sink) { return Rerun::of(recording, {}, goOn, sink); });
    const Verification result = verify(rerun.recording);
    if (result.outcome() == Verification::Outcome::Differs)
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
    if (!line.parse(1, 1))
        return Success;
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
    return output.isEmpty() ? report(verify(recording)) : update(invocation, recording, output);
}

} // namespace tickwork
