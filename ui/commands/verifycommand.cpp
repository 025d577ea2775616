#include "commands.h"
#include "files.h"
#include "player.h"
#include "replayfile.h"

namespace tickwork {

int verifyCommand(const Invocation& invocation)
{
    CommandLine line(
        invocation, CommandLine::tr("verify FILE"),
        CommandLine::tr("Runs a replay again and compares its scenes. The exit status is 0 if it reproduces."));
    if (!line.parse(1, 1))
        return Success;
    const QCoreApplication application(invocation.argc, invocation.argv);
    const ReplayFile replay = ReplayFile::open(line.file(), invocation.games);
    if (replay.isDamaged)
        throw UserError(replay.note);
    if (!replay.note.isEmpty())
        invocation.complain(replay.note);
    const Verification result = Verification::run(replay.recording, [](double) { return true; });
    if (!result.reproduces())
        throw UserError(result.text());
    Files::writeStandardOutput(result.text().toUtf8() + '\n');
    return Success;
}

} // namespace tickwork
