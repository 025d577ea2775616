#pragma once

#include "sharedby.h"

namespace tickwork {

/// Lets an engine's view tell its instruments when they can be drawn at the least cost to its frames. Both get it from
/// `sharedBy`.
class FrameGaps : public QObject {
    Q_OBJECT

public:
    explicit FrameGaps(EngineControl& control) : QObject(&control) {}

Q_SIGNALS:
    void began();
};

} // namespace tickwork
