#pragma once

#include "commandline.h"
#include "replayfile.h"

namespace tickwork {

/// For a command that needs all of a replay: a damaged one throws a UserError, and one that was cut short gets a note.
inline std::shared_ptr<Recording> openSoundReplay(const Invocation& invocation, const QString& path)
{
    const ReplayFile replay = ReplayFile::open(path, invocation.games);
    if (replay.isDamaged)
        throw UserError(replay.note);
    if (!replay.note.isEmpty())
        invocation.complain(replay.note);
    return replay.recording;
}

} // namespace tickwork
