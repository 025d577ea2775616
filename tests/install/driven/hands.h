#pragma once

#include <QApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <QWidget>

#include <functional>

/// Runs the event loop until the condition holds, and ends the program if it never does.
inline void await(const char* what, const std::function<bool()>& condition)
{
    for (const QDeadlineTimer limit(30'000); !condition(); QThread::msleep(2)) {
        if (limit.hasExpired())
            qFatal("FAILED: %s", what);
        QCoreApplication::processEvents();
    }
}

inline void xdotool(const QString& arguments)
{
    QProcess process;
    process.start("xdotool", arguments.split(' '));
    await("xdotool ends", [&] { return process.state() == QProcess::NotRunning; });
}

inline QString moveTo(const QWidget& widget, QPoint place)
{
    return QString("mousemove %1 %2 sleep 0.05").arg(widget.mapToGlobal(place).x()).arg(widget.mapToGlobal(place).y());
}
