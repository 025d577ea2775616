#pragma once

#include "measurement.h"
#include "subprocess.h"

#include <QTimer>

namespace tickwork {

/// Runs a program, and beside it PresentMon's console application, which logs that one process. The log grows under a
/// name of its own beside the output, so it is there even if we are killed.
class PresentMonMeasurement : public Measurement {
    Q_OBJECT

public:
    PresentMonMeasurement(const QStringList& command, QString outputPath, std::optional<int> duration);
    ~PresentMonMeasurement() override;

    void stop() override;

private:
    /// PresentMon takes note of a program's end only with a later frame, so it must be told.
    void endLogging();
    void finishIfEnded();
    /// Returns the problem, if there is one.
    QString saveLog();

    QString m_outputPath;
    QString m_growingPath;
    Subprocess m_program{QDir::temp().filePath("tickwork-measure")};
    Subprocess m_presentMon{QDir::temp().filePath("tickwork-presentmon")};
    /// A second PresentMon, which stops the first one's session.
    Subprocess m_stopper;
    /// Looks for the first frame, and later tries the stopper again.
    QTimer m_timer;
    bool m_isEndingLog = false;
    bool m_isStopping = false;
    bool m_hasSaved = false;
};

} // namespace tickwork
