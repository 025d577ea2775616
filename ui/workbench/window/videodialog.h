#pragma once

#include <QCoreApplication>

namespace tickwork {

class WorkbenchWindow;

class VideoDialog {
    Q_DECLARE_TR_FUNCTIONS(VideoDialog)

public:
    /// Pauses, asks for a stretch, a size, a rate and a file, and draws the present run into it.
    static void show(WorkbenchWindow& window);
};

} // namespace tickwork
