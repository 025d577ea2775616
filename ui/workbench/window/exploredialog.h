#pragma once

#include <QCoreApplication>

class QWidget;

namespace tickwork {

class RunController;

class ExploreDialog {
    Q_DECLARE_TR_FUNCTIONS(ExploreDialog)

public:
    /// Asks what to look for and for how long, and then starts the search.
    static void ask(QWidget& parent, RunController& run);
};

} // namespace tickwork
