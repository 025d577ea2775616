// Stands in for PresentMon's console application, and takes only options that its manual lists. As the real one does,
// it makes its file at the first frame, outlives the process that it follows, and ends when its session is stopped.
// It logs a frame every 10 ms, after LOADING milliseconds. With DENIED set, it lacks the right to trace.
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
    const std::wstring sessionName = options.value("session_name").toStdWString();
    if (options.isSet("terminate_existing_session"))
        return SetEvent(OpenEventW(EVENT_MODIFY_STATE, FALSE, sessionName.c_str())) ? 0 : 7;
    if (qEnvironmentVariableIsSet("DENIED")) {
        const QString said = "warning: " + QString("it lacks a privilege. ").repeated(25) +
                             "\nerror: failed to start trace session: access denied.\n";
        std::fwrite(said.utf16(), 2, static_cast<std::size_t>(said.size()), stderr);
        return 6;
    }

    const HANDLE stopped = CreateEventW(nullptr, TRUE, FALSE, sessionName.c_str());
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, options.value("process_id").toUInt());
    const QDeadlineTimer end(options.isSet("terminate_after_timed") ? options.value("timed").toInt() * 1000 : -1);
    const QDeadlineTimer loading(qEnvironmentVariableIntValue("LOADING"));
    QFile log(options.value("output_file"));
    for (int frame = 1; !end.hasExpired() && WaitForSingleObject(stopped, 10) == WAIT_TIMEOUT;) {
        if (!loading.hasExpired() || WaitForSingleObject(process, 0) != WAIT_TIMEOUT)
            continue;
        if (!log.isOpen() && log.open(QIODevice::WriteOnly))
            log.write("Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents\r\n");
        log.write(
            QString("game.exe,%1,0x1,%2,10.0\r\n").arg(options.value("process_id")).arg(frame++ / 100.0).toUtf8());
    }
    return 0;
}
