#pragma once

#include <QCoreApplication>

class QWidget;

namespace tickwork {

class Session;

class ExploreDialog {
    Q_DECLARE_TR_FUNCTIONS(ExploreDialog)

public:
    /// Asks what to look for and for how long, and then has the session search.
    static void ask(QWidget& parent, Session& session);
};

} // namespace tickwork
