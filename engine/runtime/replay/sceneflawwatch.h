#pragma once

#include "sceneinspector.h"

#include <QCoreApplication>

namespace tickwork {

/// Warns of each kind of flaw in a run's scenes, once.
class SceneFlawWatch {
    Q_DECLARE_TR_FUNCTIONS(SceneFlawWatch)

public:
    void inspect(const Scene& scene, std::int64_t tick, const std::function<void(const QString&)>& warn)
    {
        const SceneInspector::Flaws flaws = m_inspector.inspect(scene);
        if (flaws.badCamera && !std::exchange(m_seen.badCamera, true))
            warn(tr("At tick %1 the camera has a value that is huge or not a number.").arg(tick));
        if (flaws.badInstance && !std::exchange(m_seen.badInstance, flaws.badInstance))
            warn(tr("At tick %1 the instance with id %2 has a value that is huge or not a number.")
                     .arg(tick)
                     .arg(*flaws.badInstance));
        if (flaws.duplicateId && !std::exchange(m_seen.duplicateId, flaws.duplicateId))
            warn(tr("At tick %1 two instances of one batch have the id %2, so they may not blend.")
                     .arg(tick)
                     .arg(*flaws.duplicateId));
    }

private:
    SceneInspector m_inspector;
    SceneInspector::Flaws m_seen;
};

} // namespace tickwork
