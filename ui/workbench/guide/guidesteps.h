#pragma once

#include "viewextras.h"

#include <QCoreApplication>
#include <vector>

namespace tickwork {

struct GuideStep {
    QString title;
    /// The idea, in our words.
    QString idea;
    QString watch;
    QString inTheBook;
    /// As SettingTable::readLine takes them.
    QString settings;
    /// The name of the dock to bring forward.
    QString dock;
    Presentation::Split split = Presentation::Split::None;
};

class GuideSteps {
    Q_DECLARE_TR_FUNCTIONS(GuideSteps)

public:
    static std::vector<GuideStep> all();
};

} // namespace tickwork
