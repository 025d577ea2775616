#pragma once

#include <tickwork/gameengine.h>

#include <QWidget>

/// The workbench's own panels, for a window of yours. Link Tickwork::Instruments.
///
/// They live on the GUI thread and need no more set-up. Each goes blank if its engine is destroyed first.
namespace tickwork {

/// The run so far, with its inputs and marks. It pauses, seeks, steps back and takes over.
class ScrubberWidget : public QWidget {
    Q_OBJECT

public:
    explicit ScrubberWidget(GameEngine& engine, QWidget* parent = nullptr);
};

/// The loop's settings and the game's parameters. A value that is refused comes as the engine's `warning`.
class SettingsWidget : public QWidget {
    Q_OBJECT

public:
    explicit SettingsWidget(GameEngine& engine, QWidget* parent = nullptr);
};

/// Measured UPS and FPS, and more figures under a fold.
class StatisticsWidget : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsWidget(GameEngine& engine, QWidget* parent = nullptr);
};

/// A chart of the last ten seconds of frames.
class FrameTimesWidget : public QWidget {
    Q_OBJECT

public:
    explicit FrameTimesWidget(GameEngine& engine, QWidget* parent = nullptr);
};

/// Inputs, ticks, spans and frames on one time axis.
class TimelineWidget : public QWidget {
    Q_OBJECT

public:
    explicit TimelineWidget(GameEngine& engine, QWidget* parent = nullptr);
};

} // namespace tickwork
