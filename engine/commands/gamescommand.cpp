#include "commands.h"
#include "files.h"
#include "language.h"

namespace tickwork {

namespace {

QString allowedValues(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Kind::File)
        return CommandLine::tr("a file");
    if (parameter.kind == Parameter::Kind::Action)
        return CommandLine::tr("a button");
    if (parameter.kind == Parameter::Kind::Toggle)
        return CommandLine::tr("on or off, default %1").arg(Values::onOff(parameter.initial != 0));
    return CommandLine::tr("%1 to %2, default %3")
        .arg(Values::text(parameter.minimum), Values::text(parameter.maximum), Values::text(parameter.initial));
}

} // namespace

int gamesCommand(const Invocation& invocation)
{
    CommandLine line(invocation, "games", CommandLine::tr("Lists the games and their parameters."));
    if (!line.parse(0, 0))
        return Success;
    QString list;
    for (const GameInfo& game : invocation.games) {
        list += QString::fromStdString(game.id).leftJustified(9) + ' ' + Language::ofGameText(game.description) + '\n';
        for (const Parameter& parameter : game.parameters) {
            list += QStringLiteral("    %1 (%2)  %3\n")
                        .arg(QString::fromStdString(parameter.name), allowedValues(parameter),
                             Language::ofGameText(parameter.help));
        }
    }
    Files::writeStandardOutput(list.toUtf8());
    return Success;
}

} // namespace tickwork
