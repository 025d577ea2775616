#pragma once

#include "measurement.h"
#include "subprocess.h"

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
    /// Returns the problem, if there is one.
    QString saveLog();

    QString m_outputPath;
    QString m_growingPath;
    Subprocess m_program{QDir::temp().filePath("tickwork-measure")};
    Subprocess m_presentMon{QDir::temp().filePath("tickwork-presentmon")};
    bool m_isStopping = false;
    bool m_hasSaved = false;
};

} // namespace tickwork
