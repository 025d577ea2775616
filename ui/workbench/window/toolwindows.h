#pragma once

#include "trace.h"

#include <QPointer>
#include <QWidget>

namespace tickwork {

class LabWindow;
class LogWindow;
struct Scenario;

/// Opens the lab and the log window when they are first needed. It knows no engine, so logs can be shown without one.
class ToolWindows : public QObject {
    Q_OBJECT

public:
    /// The windows stay over `owner`, which may be null.
    explicit ToolWindows(QWidget* owner) : m_owner(owner) {}
    ~ToolWindows() override;

    /// Their shortcuts work in these windows too.
    QList<QAction*> sharedActions;

    /// The id of the lesson that the lab will open with. If it is empty, the lab stays as it was.
    void suggestLesson(const QString& id) { m_lesson = id; }
    LabWindow& showLab();
    void openLogs(const QStringList& paths);
    /// Shows a live run's frames as a log.
    void analyse(const Trace& live, const QString& game);
    /// Null unless it is showing.
    QWidget* logWindow() const;
    void closeAll();

Q_SIGNALS:
    void scenarioWanted(const tickwork::Scenario& scenario);
    void failed(const QString& message);
    void logsClosed();

private:
    LogWindow& logs();

    QWidget* m_owner;
    QString m_lesson;
    QPointer<LabWindow> m_lab;
    QPointer<LogWindow> m_logs;
};

} // namespace tickwork
