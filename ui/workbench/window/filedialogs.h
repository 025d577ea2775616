#pragma once

#include "livefeed.h"
#include "runcontroller.h"
#include "viewpresenter.h"

namespace tickwork {

/// The File menu's work: each asks for a file, and then opens or saves it.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(RunController& run, const LiveFeed& feed, ViewHost& view, const ViewPresenter& presenter)
        : m_run(run), m_feed(feed), m_view(view), m_presenter(presenter)
    {
    }

    /// Empty if the user cancels.
    static QString askWhatToOpen(QWidget& parent, const std::vector<GameInfo>& games);
    void open();
    void saveReplay();
    void saveScreenshot();
    void exportVideo();
    void exportValues();
    void exportFrames();
    void exportEvents();

private:
    void save(const QString& title, const QString& suggestedName, const QString& filter,
              const std::function<void(const QString&)>& write);
    void exportTrace(const QString& suggestedName, const QString& filter);

    RunController& m_run;
    const RecordingKeeper& m_recordings = m_run.control().recordings();
    const LiveFeed& m_feed;
    ViewHost& m_view;
    const ViewPresenter& m_presenter;
};

} // namespace tickwork
