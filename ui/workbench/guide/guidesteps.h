#pragma once

#include "presentation.h"

#include <QCoreApplication>
#include <vector>

namespace tickwork {

struct GuideStep {
    enum class Exhibit { VariableStep, Vsync, Spiral, WholeLoop };

    QString title;
    /// The idea, in our words.
    QString idea;
    QString watch;
    QString inTheBook;
    /// As SettingTable::readLine takes them.
    QString settings{};
    /// The name of the dock to bring forward under the view. An exhibit takes the room of all such docks.
    QString dock{};
    Split split = Split::None;
    std::optional<Exhibit> exhibit{};
    /// It has a button that blocks the GUI thread.
    bool offersBlock = false;
    /// The id of the lab's lesson on the same idea, if there is one.
    QString lesson{};
};

class GuideSteps {
    Q_DECLARE_TR_FUNCTIONS(GuideSteps)

public:
    static std::vector<GuideStep> all();
};

} // namespace tickwork
