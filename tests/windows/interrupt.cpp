// interrupt COMMAND: runs it on a new console, presses Ctrl+C three times once it has made the file "started", and
// exits as it does.
#include <windows.h>

int main(int /*argc*/, char** argv)
{
    FreeConsole();
    AllocConsole();
    SetConsoleCtrlHandler(nullptr, FALSE);
    SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
    STARTUPINFOA start{};
    start.cb = sizeof start;
    PROCESS_INFORMATION process{};
    if (!CreateProcessA(nullptr, argv[1], nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &process))
        return 100;
    while (GetFileAttributesA("started") == INVALID_FILE_ATTRIBUTES &&
           WaitForSingleObject(process.hProcess, 10) == WAIT_TIMEOUT) {
    }
    for (int press = 0; press < 3; ++press, Sleep(10))
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    DWORD status = 101;
    if (WaitForSingleObject(process.hProcess, 30'000) == WAIT_OBJECT_0)
        GetExitCodeProcess(process.hProcess, &status);
    return static_cast<int>(status);
}
