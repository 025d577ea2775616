#include "commands.h"
#include "measurement.h"
#include "system.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QTimer>

namespace tickwork {

namespace {

/// Returns the name of the program that was measured.
QString measureUntilItEnds(const QStringList& command, const QString& path, std::optional<int> duration)
{
    os::catchInterruptions();
    const std::unique_ptr<Measurement> measurement = Measurement::start(command, path, duration);
    QEventLoop loop;
    QString problem;
    QObject::connect(measurement.get(), &Measurement::finished, [&](const QString& message) {
        problem = message;
        loop.quit();
    });
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (os::isInterrupted())
            measurement->stop();
    });
    watch.start(100ms);
    loop.exec();
    if (!problem.isEmpty())
        throw UserError(problem);
    return measurement->measuredProgram();
}

} // namespace

int measureCommand(Invocation& invocation, const GuiCommands& gui)
{
    CommandLine line(invocation, CommandLine::tr("measure [options] -- COMMAND..."),
                     CommandLine::tr("Runs a program while MangoHud or, on Windows, PresentMon logs it. When it ends, "
                                     "its frame times open in a window."));
    line.add("output", "FILE",
             CommandLine::tr("Where to save the log. Default: the program's name and the time, in this folder."));
    line.add("duration", "S", CommandLine::tr("Log for this many seconds, and then end the program."));
    line.add("json", {}, CommandLine::tr("Print the analysis as JSON, and open no window."));
    if (!line.parse(0, std::numeric_limits<qsizetype>::max()))
        return Success;
    if (line.words().isEmpty())
        throw UsageError(
            CommandLine::tr("A command is missing, as in: %1 measure -- glxgears").arg(invocation.program));
    const auto duration = line.value("duration", [](const QString& text) {
        return static_cast<int>(std::ceil(Values::number(text, 1, 86'400, "s")));
    });
    const QString path = QFileInfo(line.has("output") ? line.text("output") : Measurement::suggestedName(line.words()))
                             .absoluteFilePath();

    const QString measured = measureUntilItEnds(line.words(), path, duration);
    invocation.complain(CommandLine::tr("The log of %1 is in %2").arg(measured, path));

    invocation.arguments = line.has("json") ? QStringList{"--json", path} : QStringList{path};
    const int status = analyzeCommand(invocation);
    // After Ctrl+C, the figures in the terminal are all that the user waits for.
    return line.has("json") || os::isInterrupted() ? status : runCommand(invocation, false, gui);
}

} // namespace tickwork
