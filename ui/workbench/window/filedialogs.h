#pragma once

#include <QCoreApplication>

#include <functional>

namespace tickwork {

class WorkbenchWindow;

/// The File menu's work: each asks for a file, and then opens or saves it.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    static void open(WorkbenchWindow& window);
    static void saveReplay(WorkbenchWindow& window);
    static void saveScreenshot(WorkbenchWindow& window);
    static void exportFrames(WorkbenchWindow& window);
    static void exportEvents(WorkbenchWindow& window);

private:
    static void save(WorkbenchWindow& window, const QString& title, const QString& suggestedName, const QString& filter,
                     const std::function<void(const QString&)>& write);
    static void exportTrace(WorkbenchWindow& window, const QString& suggestedName, const QString& filter);
};

} // namespace tickwork
