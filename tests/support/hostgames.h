#pragma once

#include "probegame.h"

#include <tickwork/viewadapter.h>

namespace testing {

/// An InputCounter that publishes its game time, in seconds.
class TimeTeller : public InputCounter {
public:
    void update(const tickwork::Tick& tick) override { m_seconds = std::chrono::duration<double>(tick.time).count(); }
    void render(tickwork::Scene& scene) const override
    {
        InputCounter::render(scene);
        scene.add(tickwork::Mesh::cube(), {.position = {m_seconds, 0, 0}});
        scene.publish(m_seconds);
    }

    static tickwork::GameInfo info()
    {
        return tickwork::describeCopyableGame<TimeTeller>({.id = "teller", .parameters = {{.name = "gain"}}});
    }
    /// The game time that a frame shows; -1 if it has none.
    static double shownBy(const tickwork::ViewAdapter::Frame& frame)
    {
        const double* later = frame.later<double>();
        return later ? std::lerp(*frame.earlier<double>(), *later, double{frame.blend()}) : -1;
    }

private:
    double m_seconds = 0;
};

} // namespace testing
