#pragma once

#include "tracestream.h"
#include "valuefiles.h"

namespace tickwork {

/// The files that a program was asked to write about its runs.
class RunFiles : public QObject {
    Q_OBJECT

public:
    /// Each may be empty. A `report` of "-" is standard output.
    struct Paths {
        QString report{};
        QString trace{};
        QString record{};
        QString values{};
    };
    /// One more file, such as a picture of a window, and how to write it. That throws a UserError.
    struct Extra {
        QString path;
        std::function<void(const QString&)> write;
    };
    struct Outcome {
        bool hasFailed = false;
        QStringList notes{};
    };

    /// Throws a UserError if the file to record into cannot be opened.
    RunFiles(EngineControl& control, Paths paths);

    ValueFiles& values() { return m_values; }
    /// Completes the replay, once the game has stopped.
    void finishRecording(Outcome& outcome);
    /// Writes all the others. One that cannot be written does not cost the rest.
    void write(const std::vector<Extra>& extras, Outcome& outcome);

private:
    void writeReport(const QString& path);
    QStringList finishTrace();

    EngineControl& m_control;
    Paths m_paths;
    std::optional<TraceStream> m_trace;
    ValueFiles m_values{m_control, m_paths.values};
};

} // namespace tickwork
