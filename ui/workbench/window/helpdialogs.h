#pragma once

#include <QCoreApplication>

class QWidget;

namespace tickwork {

class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)

public:
    /// Lists the shortcuts of the window's own actions, and the keys of the view.
    static void showKeys(QWidget& window);
    static void showAbout(QWidget& window);
};

} // namespace tickwork
