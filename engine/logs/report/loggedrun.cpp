#include "loggedrun.h"

#include "wording.h"

#include <QFileInfo>

#include <future>

namespace tickwork {

LoggedRun::LoggedRun(QString givenName, std::shared_ptr<const Log> log, const Log::Stream& chosen)
    : name(std::move(givenName)), log(std::move(log)), stream(&chosen)
{
    auto figures = std::async(std::launch::async, [this] { return RunFigures::of(trace()); });
    analysis = Analysis::of(trace(), [&] { return figures.get(); });
}

QStringList runNames(const QStringList& paths)
{
    const auto ending = [](const QString& path, int parts) {
        return Wording::printable(QFileInfo(path).absoluteFilePath().section('/', -parts));
    };
    QStringList names;
    for (const QString& path : paths) {
        int parts = 1;
        for (const QString& other : paths) {
            while (QFileInfo(other).absoluteFilePath() != QFileInfo(path).absoluteFilePath() &&
                   ending(other, parts) == ending(path, parts) && parts < 100)
                ++parts;
        }
        QString name = ending(path, parts);
        for (int copy = 2; names.contains(name); ++copy)
            name = QStringLiteral("%1 (%2)").arg(ending(path, parts), QString::number(copy));
        names << name;
    }
    return names;
}

} // namespace tickwork
