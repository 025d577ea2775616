#include "displayloss.h"
#include "guiapplication.h"
#include "guicommands.h"
#include "logsalone.h"
#include "pictures.h"
#include "playerwindow.h"
#include "runcommand.h"

namespace tickwork {

namespace {

int executeWhileDisplayLasts(RunCommand& command, const std::vector<RunFiles::Extra>& pictures,
                             const std::function<QJsonObject()>& window = {})
{
    const DisplayLoss loss([&command] {
        command.controller().engine().blockSignals(true);
        command.controller().control().blockSignals(true);
        command.finish();
    });
    return command.execute(pictures, window);
}

int runPlayer(RunCommand& command, const WorkbenchOptions& program)
{
    const RunOptions& options = command.options();
    PlayerWindow window(command.controller(), options.viewKind.value_or(ViewKind::Widget), options.viewSize);
    window.view().setRenderer(program.renderer);
    QObject::connect(&window, &PlayerWindow::closed, [] { QCoreApplication::exit(); });
    window.show();
    return executeWhileDisplayLasts(
        command,
        {{options.windowScreenshot, [&](const QString& path) { savePicture(path, window.grab().toImage()); }},
         {options.screenshot, [&](const QString& path) { savePicture(path, window.view().grabFramebuffer()); }}});
}

int runWithDocks(RunCommand& command, const WorkbenchOptions& program, LogsAlone* logsAlone)
{
    const RunOptions& options = command.options();
    WorkbenchWindow window(command.controller(), command.saved(),
                           {options.viewSize, options.viewAlone, options.viewKind, options.theme});
    window.view().setRenderer(program.renderer);
    QObject::connect(&window, &WorkbenchWindow::closed, [] { QCoreApplication::exit(); });
    if (const QSize size = window.view().size(); size != options.viewSize.value_or(size))
        command.invocation().complain(CommandLine::tr("--size: the docks make the view %1x%2. Add --no-docks.")
                                          .arg(size.width())
                                          .arg(size.height()));
    if (const QJsonObject inherited = command.inheritedWindow(); !inherited.isEmpty())
        window.arrange(inherited);
    for (const QString& warning : command.warnings())
        window.messages().add(warning);
    window.show();
    if (logsAlone) {
        logsAlone->handOver(window, command.controller());
    } else if (!options.logs.isEmpty()) {
        for (const QString& path : options.logs)
            command.controller().recentFiles().add(path);
        window.tools().openLogs(options.logs);
    }

    const auto saveWindow = [&](const QString& path) {
        QWidget* logs = options.screenshot.isEmpty() && !options.logs.isEmpty() ? window.tools().logWindow() : nullptr;
        savePicture(path, (logs ? logs->grab() : window.grab()).toImage());
    };
    const auto saveView = [&](const QString& path) {
        // A message would take some of the view's height.
        window.messages().dismiss();
        savePicture(path, window.view().grabFramebuffer());
    };
    const int status =
        executeWhileDisplayLasts(command, {{options.windowScreenshot, saveWindow}, {options.screenshot, saveView}},
                                 [&] { return window.arrangement(); });
    if (window.isVisible())
        window.close();
    return status;
}

} // namespace

int runInWindow(RunCommand& command, const WorkbenchOptions& program)
{
    startGuiApplication(command.invocation(), command.settings().vsync);
    if (program.player)
        return runPlayer(command, program);
    if (!command.options().wantsOnlyLogs())
        return runWithDocks(command, program, nullptr);
    LogsAlone logs(command.invocation(), command.options(), command.saved());
    return logs.show() ? runWithDocks(command, program, &logs) : Success;
}

} // namespace tickwork
