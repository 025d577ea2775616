// Stands in for PresentMon's console application. It takes only options that its manual lists, and logs a frame every
// 10 ms for as long as the process lives. With DENIED set, it fails as the real one does without the right to trace.
#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QFile>
#include <qt_windows.h>

#include <cstdio>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    for (const char* name : {"process_id", "output_file", "session_name", "timed"})
        options.addOption({name, {}, "value"});
    for (const char* name :
         {"stop_existing_session", "terminate_existing_session", "terminate_on_proc_exit", "terminate_after_timed"})
        options.addOption(QCommandLineOption(name));
    options.process(application);
    if (qEnvironmentVariableIsSet("DENIED")) {
        std::fputs("error: failed to start trace session: access denied.\n", stderr);
        return 6;
    }

    QFile log(options.value("output_file"));
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, options.value("process_id").toUInt());
    if (!process || !log.open(QIODevice::WriteOnly))
        return 1;
    log.write("Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents\r\n");
    const QDeadlineTimer end(options.isSet("terminate_after_timed") ? options.value("timed").toInt() * 1000 : -1);
    for (int frame = 1; !end.hasExpired() && WaitForSingleObject(process, 10) == WAIT_TIMEOUT; ++frame)
        log.write(QString("game.exe,%1,0x1,%2,10.0\r\n").arg(options.value("process_id")).arg(frame / 100.0).toUtf8());
    return 0;
}
