#pragma once

#include "testmain.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace testing {

/// The built program, as a process.
class Program : public QProcess {
public:
    /// `variables` are NAME=VALUE, or NAME alone to unset it.
    explicit Program(const QStringList& arguments, const QStringList& variables = {}, const QString& program = PROGRAM)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& variable : variables) {
            if (variable.contains('='))
                environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
            else
                environment.remove(variable);
        }
        setProcessEnvironment(environment);
        start(program, arguments);
    }

    /// The exit status; -1 for a crash or a hang.
    int finish()
    {
        const bool ended = state() == NotRunning || waitForFinished(120'000);
        output += readAllStandardOutput();
        errors += QString::fromUtf8(readAllStandardError());
        return ended && exitStatus() == NormalExit ? exitCode() : -1;
    }

    /// Waits for this on standard error, after what it said last.
    bool says(const QString& text)
    {
        if (!eventually(
                [&] { return (errors += QString::fromUtf8(readAllStandardError())).indexOf(text, m_heard) >= 0; }))
            qWarning().noquote() << errors;
        m_heard = errors.indexOf(text, m_heard);
        return m_heard >= 0;
    }

    QJsonObject json()
    {
        if (finish() != 0)
            qWarning().noquote() << errors;
        return QJsonDocument::fromJson(output).object();
    }

    QByteArray output;
    QString errors;

private:
    qsizetype m_heard = 0;
};

inline QStringList words(const QString& line)
{
    return line.split(' ', Qt::SkipEmptyParts);
}

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Linux's `stat` line for the first thread whose name starts with `name`. Empty while there is none.
inline QByteArray threadStat(const QProcess& process, const QByteArray& name)
{
    const QDir tasks(QString("/proc/%1/task").arg(process.processId()));
    for (const QString& task : tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QByteArray stat = contentsOf(tasks.filePath(task + "/stat")); stat.contains('(' + name))
            return stat;
    }
    return {};
}

inline bool hasThread(const QProcess& process, const QByteArray& name)
{
    return !threadStat(process, name).isEmpty();
}

inline const QStringList noDisplay{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};

} // namespace testing
