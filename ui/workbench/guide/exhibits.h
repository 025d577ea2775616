#pragma once

#include "guidesteps.h"

#include <QStackedWidget>

namespace tickwork {

/// What a step of the guide shows under the game, because it needs more room than the guide's dock has.
class Exhibits : public QStackedWidget {
    Q_OBJECT

public:
    Exhibits();
    void present(std::optional<GuideStep::Exhibit> exhibit);

private:
    static QWidget* makeListing();
};

} // namespace tickwork
