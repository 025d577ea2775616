#pragma once

#include <tickwork/game.h>

#include <QCoreApplication>

/// The bundled games.
namespace games {

tickwork::GameInfo cubes();
tickwork::GameInfo dummy();

/// The first is the default.
inline std::vector<tickwork::GameInfo> all()
{
    return {cubes(), dummy()};
}

inline std::string tr(const char* text)
{
    return QCoreApplication::translate("games", text).toStdString();
}

} // namespace games
