#include "filedialogs.h"

#include "askforfile.h"
#include "filekinds.h"
#include "pictures.h"
#include "plotpanel.h"
#include "replayfile.h"
#include "tracewriter.h"
#include "videodialog.h"

#include <QDir>

namespace tickwork {

void FileDialogs::save(const QString& title, const QString& suggestedName, const QString& filter,
                       const std::function<void(const QString&)>& write)
{
    askAndSave(*m_view.window(), title, suggestedName, filter, [&](const QString& path) {
        write(path);
        Q_EMIT m_run.confirmation(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

QString FileDialogs::askWhatToOpen(QWidget& parent, const std::vector<GameInfo>& games)
{
    return askToOpen(parent, tr("Open a file"),
                     tr("Files that Tickwork opens (%1);;All files (*)").arg(openablePatterns(games).join(' ')));
}

void FileDialogs::open()
{
    if (const QString path = askWhatToOpen(*m_view.window(), m_run.games()); !path.isEmpty())
        m_run.openFile(path);
}

void FileDialogs::exportVideo()
{
    const std::shared_ptr<Recording> recording = m_recordings.recording();
    if (!recording)
        return;
    const Look look = m_presenter.look();
    const Stretch stretch = m_run.control().repeat().value_or(Stretch{0, recording->safeLength()});
    const std::optional<VideoDialog::Choice> choice = VideoDialog::ask(
        *m_view.window(), *recording,
        {.size = m_view.size(), .from = stretch.from, .to = stretch.to, .renderer = m_view.rendererFactory()});
    if (!choice)
        return;
    askAndSave(*m_view.window(), tr("Export video"), choice->suggestedName, {}, [&](const QString& path) {
        VideoJob::check(recording->safeLength(), path, choice->options);
        const auto warning = std::make_shared<QString>();
        m_run.runJob(tr("Drawing %1…").arg(path),
                     VideoJob::start([=] { return std::shared_ptr(recording); }, path, choice->options, look,
                                     [warning](const QString& text) { *warning = text; }),
                     [this, path, warning](std::int64_t frames) {
                         if (!warning->isEmpty())
                             Q_EMIT m_run.message(*warning);
                         Q_EMIT m_run.confirmation(tr("Wrote %1 frames to %2").arg(QString::number(frames), path));
                     });
    });
}

void FileDialogs::exportValues()
{
    askToExportValues(*m_view.window(), m_run.control());
}

void FileDialogs::saveReplay()
{
    const QString name = QString::fromStdString(m_run.engine().game().id) + ReplayFile::ending;
    if (const std::shared_ptr<Recording> recording = m_recordings.recording()) {
        save(tr("Save the run so far"), name, tr("Replays (*%1)").arg(ReplayFile::ending), [&](const QString& path) {
            ReplayFile::save(path, *recording);
            m_run.recentFiles().add(path);
        });
    }
}

void FileDialogs::saveScreenshot()
{
    const QImage picture = m_view.grabFramebuffer();
    save(tr("Save a screenshot"), "screenshot.png", tr("PNG pictures (*.png)"),
         [&](const QString& path) { savePicture(path, picture); });
}

void FileDialogs::exportFrames()
{
    exportTrace("frames.csv", tr("CSV files (*.csv)"));
}

void FileDialogs::exportEvents()
{
    exportTrace("trace.json", tr("Chrome trace events (*.json)"));
}

void FileDialogs::exportTrace(const QString& suggestedName, const QString& filter)
{
    // A copy, since the history moves on while the dialog is open.
    Trace trace = m_feed.trace();
    if (TraceWriter::formatOf(suggestedName) == TraceWriter::Format::ChromeEvents)
        m_run.control().values().addTo(trace, TraceRecorder::historyRecords);
    const QString game = QString::fromStdString(m_run.engine().game().id);
    save(tr("Export the last minute"), suggestedName, filter,
         [&](const QString& path) { TraceWriter::save(path, trace, game); });
}

} // namespace tickwork
