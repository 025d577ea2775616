#include "commands.h"
#include "crashreport.h"
#include "crashsignals.h"
#include "gameworker.h"
#include "savedsettings.h"
#include "system.h"
#include "workerthread.h"

#include <QFileInfo>

#include <cstdio>
#include <map>

namespace tickwork {

namespace {

/// Takes `--language` out of the arguments, wherever it stands, since even a complaint about the others needs it.
/// Without it, the language is the one that was chosen in the window's menu.
QString takeLanguage(QStringList& arguments, const QString& program)
{
    std::optional<QString> language;
    for (qsizetype i = 0; i < arguments.size() && arguments[i] != "--";) {
        if (arguments[i].startsWith("--language=")) {
            language = arguments.takeAt(i).section('=', 1);
        } else if (arguments[i] == "--language" && i + 1 < arguments.size()) {
            language = arguments.takeAt(i + 1);
            arguments.removeAt(i);
        } else {
            ++i;
        }
    }
    if (language)
        return language->trimmed().toLower();
    const SavedSettings saved(arguments.contains("--defaults") ? QString() : SavedSettings::usualPath(program));
    return Language::orOfSystem(saved.text("language"));
}

int runNamedCommand(Invocation& invocation, const GuiCommands& gui)
{
    const std::map<QString, std::function<int(Invocation&)>> commands{
        {"games", gamesCommand},
        {"replay", [&](const Invocation& given) { return runCommand(given, true, gui); }},
        {"verify", verifyCommand},
        {"render", gui.render},
        {"analyze", analyzeCommand},
        {"simulate", simulateCommand},
        {"measure", [&](Invocation& given) { return measureCommand(given, gui); }},
        {"explore", exploreCommand},
        {"shrink", shrinkCommand},
        {GameWorker::argument, playForParent}};
    try {
        const QString language = takeLanguage(invocation.arguments, invocation.program);
        invocation.language = Language::orOfSystem(language);
        Language::install(invocation.language);
        CrashReport::install(invocation.program);
        const os::CrashStack stack;
        if (invocation.language != language)
            throw UsageError(CommandLine::tr("--language: \"%1\" is not en or ja").arg(language));
        if (invocation.games.empty())
            throw UserError(CommandLine::tr("runWorkbench was given no games."));
        const auto command = commands.find(invocation.arguments.value(0));
        if (command == commands.end())
            return runCommand(invocation, false, gui);
        invocation.arguments.removeFirst();
        return command->second(invocation);
    } catch (const UsageError& error) {
        invocation.complain(error.message());
        os::showIfUnseen(error.message());
        return WrongUsage;
    } catch (const NoVerdictError& error) {
        invocation.complain(error.message());
        os::showIfUnseen(error.message());
        return NoVerdict;
    } catch (const std::exception& error) {
        invocation.complain(QString::fromUtf8(error.what()));
        os::showIfUnseen(QString::fromUtf8(error.what()));
        return Failure;
    }
}

} // namespace

int dispatch(Invocation invocation, const GuiCommands& gui)
{
    os::reportWriteErrors();
    os::prepareOutput();
    // On Windows, `argv` lacks the characters that the system's code page has no room for.
    invocation.application = std::make_unique<QCoreApplication>(invocation.argc, invocation.argv);
    invocation.program = QFileInfo(QCoreApplication::arguments().value(0)).baseName();
    invocation.arguments = QCoreApplication::arguments().mid(1);

    const int status = runNamedCommand(invocation, gui);
    invocation.application.reset();
    if (WorkerThread::anyLeftBehind()) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
    return status;
}

} // namespace tickwork
