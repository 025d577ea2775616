#pragma once

#include "framesource.h"
#include "recordingkeeper.h"
#include "runmeter.h"
#include "verification.h"

#include <tickwork/gameengine.h>

#include <QFuture>

/// What our own views and widgets need of a GameEngine beyond its public calls. A class is given the ports that it
/// uses. They are kept out of the installed headers, since whatever is there can never change. All live on the GUI
/// thread, and go with their engine.
namespace tickwork {

class EngineControl;
class ValueTable;

/// The game, its parameters, and what happens to its runs.
class GamePort : public QObject {
    Q_OBJECT

public:
    explicit GamePort(EngineControl& control) : m_control(control) {}

    const GameEngine& engine() const;
    /// For a widget's calls on the engine. The engine's signals then come from the event loop and not from inside the
    /// call, where a host's slot could delete the engine, and the widget with it.
    void change(const std::function<void(GameEngine&)>& calls);
    /// Emits the engine's `warning`, from the event loop.
    void warn(const QString& message);

    /// Why the game failed, or is not answering; otherwise empty.
    const QString& problem() const;
    /// It has not answered for so long that a run which nobody attends should end.
    bool isGivenUp() const;
    /// Applies from the next start.
    void setLimit(const RunLimit& limit);
    /// Gives the table every tick of the present run. Call it from `runStarted`.
    void collectValuesIn(std::shared_ptr<ValueTable> table);
    /// Adds this much work to the next tick.
    void addTickHitch(Nanos length);

    const std::vector<ParameterValue>& parameterValues() const;
    bool isLoadingFile() const;
    /// Gives a parameter a file that has been loaded already.
    void setFile(const QString& name, const std::shared_ptr<const LoadedFile>& file);

Q_SIGNALS:
    /// These are emitted in the middle of the engine's work, so their slots may read but must not start or stop it.
    void gameChanged();
    /// There is a new frame source, and the meter has a new trace.
    void runStarted();
    /// The loop started, stopped, paused or stepped: a view that was resting has something new to show.
    void loopChanged();
    /// A tick may follow the call that is being made, so input that was held back in a pause is due now.
    void aboutToTick();
    void reachedLimit();
    /// A value changed, or a file began or ended loading.
    void parametersChanged();
    /// By the user or the host, and not by a recording.
    void parameterEdited();
    /// Unlike the engine's own signal, it comes before the next game has taken this one's place.
    void storedByGame(const std::string& name, double value);
    /// The engine is being destroyed.
    void closing();

private:
    EngineControl& m_control;
};

/// Scenes out, and input in.
class FramePort : public QObject {
    Q_OBJECT

public:
    explicit FramePort(EngineControl& control) : m_control(control) {}

    /// The present run's scenes. Unlike the rest, they can be read on any thread.
    std::shared_ptr<FrameSource> source() const;
    /// A key or the pointer, for the tick that is due next after `stamp`.
    void sendInput(const Event& event, WallTime stamp);
    /// Input that lasts, and that each new run is told of too. Sending it again unchanged does nothing.
    void holdInput(const Event& event);

Q_SIGNALS:
    /// The counted view emits this when other widgets can be drawn at the least cost to its frames. It passes through
    /// here because the engine is all that a host's views and instruments have in common.
    void frameGap();

private:
    EngineControl& m_control;
};

class RecordingPort {
public:
    explicit RecordingPort(EngineControl& control) : m_control(control) {}

    /// Null if there is none.
    const std::shared_ptr<Recording>& recording() const { return keeper().recording(); }
    /// Where recordings are written.
    RecordingKeeper& keeper() const;
    /// Starts a recording's game, and plays the recording.
    void play(std::shared_ptr<Recording> recording);
    /// Pauses, runs the recording again in a second game, and compares the scenes. The first game stands still until
    /// that has ended, whatever is asked of it meanwhile. There must be a recording.
    QFuture<Verification> verify();
    /// A stretch that is played over and over, until a take-over or the next run.
    std::optional<Stretch> repeat() const;
    void setRepeat(std::optional<Stretch> stretch);

private:
    EngineControl& m_control;
};

/// For whoever puts a window together, and hands each part its own.
struct Ports {
    GamePort& game;
    FramePort& frames;
    RunMeter& meter;
    RecordingPort& recordings;
};

} // namespace tickwork
