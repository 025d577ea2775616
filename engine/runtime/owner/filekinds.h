#pragma once

#include <tickwork/game.h>

#include <QStringList>

#include <optional>

namespace tickwork {

/// A game, and its file parameter that takes some file.
struct Opener {
    const GameInfo* game;
    const Parameter* parameter;
};

/// By the file's ending. `current` is asked first.
std::optional<Opener> openerOf(const QString& path, const GameInfo& current, const std::vector<GameInfo>& games);
/// Whatever is neither a replay nor for a game is taken for a log.
bool isLog(const QString& path, const std::vector<GameInfo>& games);
/// Such as "*.obj", for a file dialog.
QStringList openablePatterns(const std::vector<GameInfo>& games);

} // namespace tickwork
