#pragma once

#include <QObject>

#include <memory>
#include <optional>

namespace tickwork {

/// Runs another program, has a tool log its frames, and saves the log. The tool is PresentMon on Windows, and MangoHud
/// elsewhere.
class Measurement : public QObject {
    Q_OBJECT

public:
    /// Starts the program. After `duration` seconds of logging it is asked to end. Throws a UserError that says what is
    /// missing.
    static std::unique_ptr<Measurement> start(const QStringList& command, const QString& outputPath,
                                              std::optional<int> duration);
    /// A file name for the log of this command, with the date and time.
    static QString suggestedName(const QStringList& command);

    /// Asks the program to end.
    virtual void stop() = 0;
    /// Once it has finished: the program whose frames are in the log, which may be one that the command has started.
    const QString& measuredProgram() const { return m_measured; }

Q_SIGNALS:
    /// The program has ended. `problem` is empty if its log was saved.
    void finished(const QString& problem);

protected:
    /// Throws a UserError unless the command can be run and its log saved. Returns the program's path.
    static QString checkCommand(const QStringList& command, const QString& outputPath);

    QString m_measured;
};

} // namespace tickwork
