#pragma once

#include "mangohudcontrol.h"
#include "measurement.h"
#include "subprocess.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <optional>

namespace tickwork {

/// Runs another program under MangoHud, which logs its frames, and saves the log.
///
/// MangoHud 0.6.8 holds its log in memory, and loses it when the program ends. With that version the log is therefore
/// stopped and started now and then, and the pieces are joined. With a duration there is only one piece.
class MangoHudMeasurement : public Measurement {
    Q_OBJECT

public:
    MangoHudMeasurement(const QStringList& command, QString outputPath, std::optional<int> duration);
    ~MangoHudMeasurement() override;

    void stop() override;

private:
    void poll();
    void cutPiece();
    /// Returns the problem, if there is one.
    QString saveLog();

    QString m_outputPath;
    std::optional<int> m_duration;
    MangoHudControl m_control;
    Subprocess m_process;
    QTimer m_poll;
    QElapsedTimer m_sinceConnected;
    std::chrono::milliseconds m_nextCut{2200};
    bool m_logsInMemory = false;
    bool m_hasSaved = false;
    bool m_hasCut = false;
    bool m_isStopping = false;
};

} // namespace tickwork
