#include "commands.h"
#include "files.h"
#include "patiently.h"
#include "verification.h"

namespace tickwork {

int verifyCommand(const Invocation& invocation)
{
    CommandLine line(
        invocation, CommandLine::tr("verify FILE"),
        CommandLine::tr("Runs a replay again and compares its scenes. The exit status is 0 if it reproduces."));
    if (!line.parse(1, 1))
        return Success;

    const std::shared_ptr<Recording> recording = openIntactReplay(invocation, line.file());
    const Verification result = runPatiently(
        recording->length(), 2, [recording](const GoOn& goOn) { return Verification::run(recording, goOn); });
    if (!result.reproduces())
        throw UserError(result.text());
    Files::writeStandardOutput(result.text().toUtf8() + '\n');
    return Success;
}

} // namespace tickwork
