#include "commands.h"
#include "files.h"
#include "gameprocess.h"
#include "patiently.h"
#include "verification.h"

namespace tickwork {

namespace {

/// A second process makes the call that was fatal. Only if it survives is that call played in this one.
void checkCrashIsGone(const std::shared_ptr<Recording>& recording)
{
    GameProcess process({});
    process.play(InputScript::of(recording));
    while (process.isBusy(20ms)) {
    }
    if (const std::optional<GameFailure>& failure = process.failure())
        throw UserError(CommandLine::tr("This run crashed, and it still fails. %1").arg(failure->text()));
    recording->setCrash(std::nullopt);
}

} // namespace

int verifyCommand(const Invocation& invocation)
{
    CommandLine line(
        invocation, CommandLine::tr("verify FILE"),
        CommandLine::tr("Runs a replay again and compares its scenes. The exit status is 0 if it reproduces."));
    if (!line.parse(1, 1))
        return Success;

    const std::shared_ptr<Recording> recording = openIntactReplay(invocation, line.file());
    if (recording->crash())
        checkCrashIsGone(recording);
    const Verification result = runPatiently(
        recording->length(), 2, [recording](const GoOn& goOn) { return Verification::run(recording, goOn); });
    if (!result.reproduces())
        throw UserError(result.text());
    Files::writeStandardOutput(result.text().toUtf8() + '\n');
    return Success;
}

} // namespace tickwork
