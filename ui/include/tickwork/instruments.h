#pragma once

#include <tickwork/gameengine.h>

#include <QPointer>
#include <QWidget>

namespace tickwork {

/// The base of the instruments: the contents of the workbench's docks, as widgets for a window of yours. Link
/// Tickwork::Instruments. It is not meant to be derived from.
///
/// They live on the GUI thread. Give each its engine in the constructor or, if it was promoted in Qt Designer, with
/// `setEngine`. Each is blank while it has none, or once its engine is destroyed.
class InstrumentWidget : public QWidget {
    Q_OBJECT

public:
    /// Null if it has none.
    GameEngine* engine() const { return m_engine; }
    /// Shows this engine from now on. Null makes it blank.
    void setEngine(GameEngine* engine);

protected:
    /// Builds an instrument's contents for an engine.
    using Fill = void (*)(InstrumentWidget& shell, GameEngine& engine);
    /// For the instruments below.
    InstrumentWidget(QWidget* parent, Fill fill) : QWidget(parent), m_fill(fill) {}

private:
    Fill m_fill;
    QPointer<GameEngine> m_engine;
};

/// The run so far, with its inputs and marks. It pauses, seeks, steps back and takes over.
class ScrubberWidget : public InstrumentWidget {
    Q_OBJECT

public:
    /// Shows this engine's run.
    explicit ScrubberWidget(GameEngine& engine, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit ScrubberWidget(QWidget* parent = nullptr);
};

/// The loop's settings and the game's parameters. While a recording plays, changing a parameter calls the engine's
/// `rerun`. A value that is refused comes as the engine's `warning`.
class SettingsWidget : public InstrumentWidget {
    Q_OBJECT
    /// As `parametersOnly()`.
    Q_PROPERTY(bool parametersOnly READ parametersOnly WRITE setParametersOnly)

public:
    /// Shows this engine's settings.
    explicit SettingsWidget(GameEngine& engine, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit SettingsWidget(QWidget* parent = nullptr);

    /// Whether the loop's settings are left out.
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
    /// Shows this engine's figures.
    explicit StatisticsWidget(GameEngine& engine, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit StatisticsWidget(QWidget* parent = nullptr);
};

/// A chart of the last ten seconds of frames.
class FrameTimesWidget : public InstrumentWidget {
    Q_OBJECT

public:
    /// Shows this engine's frames.
    explicit FrameTimesWidget(GameEngine& engine, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit FrameTimesWidget(QWidget* parent = nullptr);
};

/// Inputs, ticks, spans and frames on one time axis.
class TimelineWidget : public InstrumentWidget {
    Q_OBJECT

public:
    /// Shows this engine's records.
    explicit TimelineWidget(GameEngine& engine, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit TimelineWidget(QWidget* parent = nullptr);
};

/// Watched values against the tick, from one tick to the whole run. The wheel zooms, a drag pans and a click seeks.
/// Values of different sizes or units get lanes of their own. The run before a rerun or a take-over stays as a fainter
/// curve. Under the plot are a field that finds a condition such as "force>8", and a menu to compare and export.
class PlotWidget : public InstrumentWidget {
    Q_OBJECT
    /// As `names()`.
    Q_PROPERTY(QStringList names READ names WRITE setNames)

public:
    /// Plots the watched values of these names.
    PlotWidget(GameEngine& engine, const QStringList& names, QWidget* parent = nullptr);
    /// For Qt Designer; call `setEngine` later.
    explicit PlotWidget(QWidget* parent = nullptr);

    /// The values that it was told to plot.
    QStringList names() const { return m_names; }
    /// With none, it shows the first six that the game watches. It shows at most 16.
    void setNames(const QStringList& names);

private:
    QStringList m_names;
};

} // namespace tickwork
