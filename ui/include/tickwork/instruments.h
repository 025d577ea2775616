#pragma once

#include <tickwork/gameengine.h>

#include <QPointer>
#include <QWidget>

/// The workbench's own panels, for a window of yours. Link Tickwork::Instruments.
///
/// They live on the GUI thread. Give each its engine in the constructor or, if it was promoted in Qt Designer, with
/// `setEngine`. Each is blank while it has none, or once its engine is destroyed.
namespace tickwork {

/// What all instruments share. It is not meant to be derived from.
class InstrumentWidget : public QWidget {
    Q_OBJECT

public:
    GameEngine* engine() const { return m_engine; }
    void setEngine(GameEngine* engine);

protected:
    using Fill = void (*)(InstrumentWidget& shell, GameEngine& engine);
    InstrumentWidget(QWidget* parent, Fill fill) : QWidget(parent), m_fill(fill) {}

private:
    Fill m_fill;
    QPointer<GameEngine> m_engine;
};

/// The run so far, with its inputs and marks. It pauses, seeks, steps back and takes over.
class ScrubberWidget : public InstrumentWidget {
    Q_OBJECT

public:
    explicit ScrubberWidget(GameEngine& engine, QWidget* parent = nullptr);
    explicit ScrubberWidget(QWidget* parent = nullptr);
};

/// The loop's settings and the game's parameters. While a recording plays, changing a parameter calls the engine's
/// `rerun`. A value that is refused comes as the engine's `warning`.
class SettingsWidget : public InstrumentWidget {
    Q_OBJECT
    Q_PROPERTY(bool parametersOnly READ parametersOnly WRITE setParametersOnly)

public:
    explicit SettingsWidget(GameEngine& engine, QWidget* parent = nullptr);
    explicit SettingsWidget(QWidget* parent = nullptr);

    bool parametersOnly() const { return m_parametersOnly; }
    /// Leaves out the loop's settings.
    void setParametersOnly(bool only);

private:
    bool m_parametersOnly = false;
};

/// Measured UPS and FPS, and more figures under a fold.
class StatisticsWidget : public InstrumentWidget {
    Q_OBJECT

public:
    explicit StatisticsWidget(GameEngine& engine, QWidget* parent = nullptr);
    explicit StatisticsWidget(QWidget* parent = nullptr);
};

/// A chart of the last ten seconds of frames.
class FrameTimesWidget : public InstrumentWidget {
    Q_OBJECT

public:
    explicit FrameTimesWidget(GameEngine& engine, QWidget* parent = nullptr);
    explicit FrameTimesWidget(QWidget* parent = nullptr);
};

/// Inputs, ticks, spans and frames on one time axis.
class TimelineWidget : public InstrumentWidget {
    Q_OBJECT

public:
    explicit TimelineWidget(GameEngine& engine, QWidget* parent = nullptr);
    explicit TimelineWidget(QWidget* parent = nullptr);
};

/// Watched values against the tick, from one tick to the whole run. The wheel zooms, a drag pans and a click seeks.
/// Values of different sizes or units get lanes of their own. The run before a rerun or a take-over stays as a fainter
/// curve. Under the plot are a field that finds a condition such as "force>8", and a menu to compare and export.
class PlotWidget : public InstrumentWidget {
    Q_OBJECT
    Q_PROPERTY(QStringList names READ names WRITE setNames)

public:
    PlotWidget(GameEngine& engine, const QStringList& names, QWidget* parent = nullptr);
    explicit PlotWidget(QWidget* parent = nullptr);

    QStringList names() const { return m_names; }
    /// With none, it shows the first six that the game watches. It shows at most 16.
    void setNames(const QStringList& names);

private:
    QStringList m_names;
};

} // namespace tickwork
