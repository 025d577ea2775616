#include "filekinds.h"

#include "replayfile.h"

namespace tickwork {

const Parameter* parameterOpening(const GameInfo& game, const QString& path)
{
    for (const Parameter& parameter : game.parameters) {
        for (const std::string& extension : parameter.extensions) {
            if (path.endsWith('.' + QString::fromStdString(extension), Qt::CaseInsensitive))
                return &parameter;
        }
    }
    return nullptr;
}

const GameInfo* gameOpening(const std::vector<GameInfo>& games, const QString& path)
{
    for (const GameInfo& game : games) {
        if (parameterOpening(game, path))
            return &game;
    }
    return nullptr;
}

QStringList openablePatterns(const std::vector<GameInfo>& games)
{
    QStringList patterns{QStringLiteral("*") + ReplayFile::ending, "*.csv", "*.tsv", "*.txt"};
    for (const GameInfo& game : games) {
        for (const Parameter& parameter : game.parameters) {
            for (const std::string& extension : parameter.extensions)
                patterns << "*." + QString::fromStdString(extension);
        }
    }
    return patterns;
}

} // namespace tickwork
