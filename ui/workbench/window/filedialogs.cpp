#include "filedialogs.h"

#include "askforfile.h"
#include "filekinds.h"
#include "pictures.h"
#include "replayfile.h"
#include "tracewriter.h"
#include "workbenchwindow.h"

#include <QDir>

namespace tickwork {

void FileDialogs::save(WorkbenchWindow& window, const QString& title, const QString& suggestedName,
                       const QString& filter, const std::function<void(const QString&)>& write)
{
    askAndSave(window, title, suggestedName, filter, [&](const QString& path) {
        write(path);
        window.confirm(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

void FileDialogs::open(WorkbenchWindow& window)
{
    const QString filter =
        tr("Files that Tickwork opens (%1);;All files (*)").arg(openablePatterns(window.games()).join(' '));
    if (const QString path = askToOpen(window, tr("Open a file"), filter); !path.isEmpty())
        window.openFile(path);
}

void FileDialogs::saveReplay(WorkbenchWindow& window)
{
    const QString name = QString::fromStdString(window.engine().game().id) + ReplayFile::ending;
    if (const std::shared_ptr<Recording> recording = window.feed().ports().recordings().recording()) {
        save(window, tr("Save the run so far"), name, tr("Replays (*%1)").arg(ReplayFile::ending),
             [&](const QString& path) {
                 ReplayFile::save(path, *recording);
                 window.recentFiles().add(path);
             });
    }
}

void FileDialogs::saveScreenshot(WorkbenchWindow& window)
{
    const QImage picture = window.view().grabFramebuffer();
    save(window, tr("Save a screenshot"), "screenshot.png", tr("PNG pictures (*.png)"),
         [&](const QString& path) { savePicture(path, picture); });
}

void FileDialogs::exportFrames(WorkbenchWindow& window)
{
    exportTrace(window, "frames.csv", tr("CSV files (*.csv)"));
}

void FileDialogs::exportEvents(WorkbenchWindow& window)
{
    exportTrace(window, "trace.json", tr("Chrome trace events (*.json)"));
}

void FileDialogs::exportTrace(WorkbenchWindow& window, const QString& suggestedName, const QString& filter)
{
    // A copy, since the history moves on while the dialog is open.
    const Trace trace = window.feed().trace();
    const QString game = QString::fromStdString(window.engine().game().id);
    save(window, tr("Export the last minute"), suggestedName, filter,
         [&](const QString& path) { TraceWriter::save(path, trace, game); });
}

} // namespace tickwork
