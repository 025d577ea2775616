#pragma once

#include "simulator.h"
#include "wording.h"

#include <QStringList>

namespace tickwork {

/// A simulated run's figures, as the lab and the command line show them.
class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    static QStringList headings()
    {
        return {tr("UPS"),       tr("FPS"),          tr("animation error"), tr("delay"), tr("repeated frames"),
                tr("lost time"), tr("input latency")};
    }

    static QStringList figures(const SimulatedRun& run)
    {
        const std::optional<double> repeated = run.repeatedShare();
        return {Wording::number(run.ups),
                Wording::number(run.fps),
                Wording::ms(run.animationError()),
                Wording::ms(run.delay()),
                repeated ? tr("%1%").arg(*repeated * 100, 0, 'f', 1) : Wording::notAvailable(),
                Wording::ms(run.lost),
                Wording::ms(run.inputLatency())};
    }

    static QString name(LoopKind kind)
    {
        return QStringList{tr("Variable step"), tr("The book"), "Godot", "Tickwork"}.at(static_cast<int>(kind));
    }

    static QString description(LoopKind kind)
    {
        return QStringList{tr("one update a frame, with that frame's dt"),
                           tr("an accumulator on one thread, with no bound"),
                           tr("at most 8 ticks a frame, with a jitter fix"), tr("ticks on their own thread, blended")}
            .at(static_cast<int>(kind));
    }
};

} // namespace tickwork
