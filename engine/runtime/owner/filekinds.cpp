#include "filekinds.h"

#include "replayfile.h"

namespace tickwork {

namespace {

std::optional<Opener> openerIn(const GameInfo& game, const QString& path)
{
    for (const Parameter& parameter : game.parameters) {
        for (const std::string& extension : parameter.extensions) {
            if (path.endsWith('.' + QString::fromStdString(extension), Qt::CaseInsensitive))
                return Opener{&game, &parameter};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Opener> openerOf(const QString& path, const GameInfo& current, const std::vector<GameInfo>& games)
{
    std::optional<Opener> opener = openerIn(current, path);
    for (auto game = games.begin(); !opener && game != games.end(); ++game)
        opener = openerIn(*game, path);
    return opener;
}

bool isLog(const QString& path, const std::vector<GameInfo>& games)
{
    return !ReplayFile::isReplay(path) && !openerOf(path, games.front(), games);
}

QStringList openablePatterns(const std::vector<GameInfo>& games)
{
    QStringList patterns{
        QStringLiteral("*") + ReplayFile::ending, "*.csv", "*.tsv", "*.txt", "*.log", "*.json", "*.hml"};
    for (const GameInfo& game : games) {
        for (const Parameter& parameter : game.parameters) {
            for (const std::string& extension : parameter.extensions)
                patterns << "*." + QString::fromStdString(extension);
        }
    }
    return patterns;
}

} // namespace tickwork
