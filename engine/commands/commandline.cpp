#include "commandline.h"

#include "files.h"
#include "replayfile.h"
#include "wording.h"

#include <cstdio>

namespace tickwork {

void Invocation::complain(const QString& message) const
{
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(program), qUtf8Printable(Wording::printable(message)));
}

const GameInfo* Invocation::findGame(const QString& id) const
{
    const auto found = std::find_if(games.begin(), games.end(), [&](const GameInfo& game) {
        return id.trimmed().compare(QString::fromStdString(game.id), Qt::CaseInsensitive) == 0;
    });
    return found == games.end() ? nullptr : &*found;
}

QString Invocation::gameIds() const
{
    QStringList ids;
    for (const GameInfo& game : games)
        ids << QString::fromStdString(game.id);
    return ids.join(", ");
}

CommandLine::CommandLine(const Invocation& invocation, QString usage, QString description)
    : m_invocation(invocation), m_usage(std::move(usage)), m_description(std::move(description))
{
    m_parser.addOption({{"h", "help"}, QString()});
    m_help.emplace_back("-h, --help", tr("Show this help."));
    add("version", {}, tr("Show the version."));
    add("language", "en|ja", tr("English or Japanese. Default: as chosen in the View menu, or else the system's."));
}

void CommandLine::add(const QString& name, const QString& valueName, const QString& help)
{
    m_parser.addOption({name, help, valueName});
    m_help.emplace_back("--" + name + (valueName.isEmpty() ? QString() : " <" + valueName + '>'), help);
    if (valueName == "FILE")
        m_fileOptions << name;
}

QString CommandLine::text(const QString& name) const
{
    return m_fileOptions.contains(name) ? asPath(m_parser.value(name)) : m_parser.value(name);
}

QStringList CommandLine::files() const
{
    QStringList paths = words();
    std::transform(paths.begin(), paths.end(), paths.begin(), asPath);
    return paths;
}

void CommandLine::add(const Setting& setting, const LoopSettings& defaults)
{
    add(setting.name, setting.valueName, tr("%1 Default: %2.").arg(setting.summary, setting.write(defaults)));
}

/// Qt's own help wraps by the count of characters, and a Japanese one takes two columns.
QString CommandLine::helpText() const
{
    constexpr int screen = 79;
    constexpr int indent = 28;
    QStringList lines =
        Wording::wrapped(tr("Usage: %1 %2\n\n%3\n").arg(m_invocation.program, m_usage, m_description), screen);
    lines << tr("Options:");
    for (const auto& [option, help] : m_help) {
        QString start = "  " + option;
        if (Wording::columns(start) + 2 > indent)
            lines << std::exchange(start, {});
        for (const QString& line : Wording::wrapped(help, screen - indent)) {
            lines << start + Wording::padding(start, indent) + line;
            start.clear();
        }
    }
    return lines.join('\n') + '\n';
}

bool CommandLine::parse(qsizetype leastFiles, qsizetype mostFiles)
{
    const QString& program = m_invocation.program;
    if (!m_parser.parse(QStringList{program} + m_invocation.arguments))
        throw UsageError(tr("%1 See %2 --help.").arg(m_parser.errorText(), program));
    if (has("version")) {
        Files::writeStandardOutput("Tickwork " TICKWORK_VERSION "\n");
        return false;
    }
    if (has("help")) {
        Files::writeStandardOutput(helpText().toUtf8());
        return false;
    }
    const QStringList files = m_parser.positionalArguments();
    if (files.size() > mostFiles)
        throw UsageError(tr("Unexpected argument \"%1\". Usage: %2 %3").arg(files.at(mostFiles), program, m_usage));
    if (files.size() < leastFiles)
        throw UsageError(tr("A file is missing. Usage: %1 %2").arg(program, m_usage));
    return true;
}

std::shared_ptr<Recording> openIntactReplay(const Invocation& invocation, const QString& path)
{
    const ReplayFile replay = ReplayFile::open(path, invocation.games);
    if (replay.isDamaged)
        throw UserError(replay.note);
    if (!replay.note.isEmpty())
        invocation.complain(replay.note);
    return replay.recording;
}

} // namespace tickwork
