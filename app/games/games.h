#pragma once

#include <tickwork/game.h>

#include <QCoreApplication>

/// The bundled games.
namespace games {

tickwork::GameInfo cubes();
tickwork::GameInfo dummy();
tickwork::GameInfo breakout();
tickwork::GameInfo modelViewer();

/// The first is the default.
inline std::vector<tickwork::GameInfo> all()
{
    return {cubes(), dummy(), breakout(), modelViewer()};
}

inline std::string tr(const char* text)
{
    return QCoreApplication::translate("games", text).toStdString();
}

} // namespace games
