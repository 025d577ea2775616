#pragma once

#include <tickwork/game.h>

#include <QStringList>

namespace tickwork {

/// The game's first file parameter that takes this file's ending, or null.
const Parameter* parameterOpening(const GameInfo& game, const QString& path);
const GameInfo* gameOpening(const std::vector<GameInfo>& games, const QString& path);
/// Such as "*.obj", for a file dialog.
QStringList openablePatterns(const std::vector<GameInfo>& games);

} // namespace tickwork
