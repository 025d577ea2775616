#pragma once

#include "runmeter.h"

#include <QCoreApplication>

class QWidget;

namespace tickwork {

class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)

public:
    /// Lists the shortcuts of the window's own actions, and the keys of the view.
    static void showKeys(QWidget& window);
    /// It has a button that copies the `displayReport`.
    static void showAbout(QWidget& window, const QString& displayReport);
    /// What a report of a fault in the display needs. It is in English, for whoever reads such reports.
    static QString displayReport(const QWidget& view, ViewKind kind, const LoopSettings& settings,
                                 const VsyncStatus& vsync);
};

} // namespace tickwork
