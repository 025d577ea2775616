#pragma once

#include "childprocess.h"
#include "mangohudcontrol.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <optional>

namespace tickwork {

/// Runs another program under MangoHud, which logs its frames, and saves the log.
///
/// MangoHud 0.6.8 holds its log in memory, and loses it when the program ends. With that version the log is therefore
/// stopped and started now and then, and the pieces are joined. With a duration there is only one piece.
class Measurement : public QObject {
    Q_OBJECT

public:
    /// Starts the program. After `duration` seconds of logging it is asked to end. Throws a UserError that says what is
    /// missing.
    Measurement(const QStringList& command, QString outputPath, std::optional<int> duration);
    ~Measurement() override;

    /// A file name for the log of this command, with the date and time.
    static QString suggestedName(const QStringList& command);
    /// Asks the program to end.
    void stop();
    /// Once it has finished: the program whose frames are in the log, which may be one that the command has started.
    const QString& measuredProgram() const { return m_measured; }

Q_SIGNALS:
    /// The program has ended. `problem` is empty if its log was saved.
    void finished(const QString& problem);

private:
    void poll();
    void cutPiece();
    /// Returns the problem, if there is one.
    QString saveLog();

    QString m_outputPath;
    std::optional<int> m_duration;
    MangoHudControl m_control;
    ChildProcess m_process;
    QTimer m_poll;
    QElapsedTimer m_sinceConnected;
    std::chrono::milliseconds m_nextCut{2200};
    QString m_measured;
    bool m_logsInMemory = false;
    bool m_hasSaved = false;
    bool m_hasCut = false;
    bool m_isStopping = false;
};

} // namespace tickwork
