#pragma once

#include "framesource.h"
#include "hangwatch.h"
#include "parameterstore.h"
#include "presentation.h"
#include "recordingkeeper.h"
#include "runmeter.h"
#include "timetypes.h"
#include "verification.h"

#include <tickwork/gameengine.h>

namespace tickwork {

/// What our own views and workbench need of a GameEngine beyond its public calls. It is kept out of the installed
/// headers, since whatever is there can never change. Lives on the GUI thread.
class EnginePorts : public QObject {
    Q_OBJECT

public:
    static EnginePorts& of(GameEngine& engine);

    /// The present run's scenes. Unlike the rest, they can be read on any thread.
    virtual std::shared_ptr<FrameSource> frames() const = 0;
    virtual RunMeter& meter() = 0;
    virtual ParameterStore& parameters() = 0;
    virtual RecordingKeeper& recordings() = 0;
    /// Why the game failed, or is not answering; otherwise empty.
    virtual const QString& problem() const = 0;
    virtual const HangWatch& hangWatch() const = 0;

    /// A key or the pointer, for the tick that is due next after `stamp`.
    virtual void sendInput(const Event& event, WallTime stamp) = 0;
    /// Input that lasts, and that each new run is told of too. Sending it again unchanged does nothing.
    virtual void holdInput(const Event& event) = 0;
    /// Starts a recording's game, and plays the recording.
    virtual void play(std::shared_ptr<Recording> recording) = 0;
    /// Pauses, runs the recording again in a second game, and compares the scenes. The first game stands still until
    /// that has ended, whatever is asked of it meanwhile. There must be a recording.
    virtual QFuture<Verification> verify() = 0;
    /// A stretch that is played over and over, until a take-over or the next run.
    virtual std::optional<Stretch> repeat() const = 0;
    virtual void setRepeat(std::optional<Stretch> stretch) = 0;
    /// Applies from the next start.
    virtual void setLimit(const RunLimit& limit) = 0;
    /// Adds this much work to the next tick.
    virtual void addTickHitch(Nanos length) = 0;
    /// Emits the engine's `warning`, from the event loop.
    virtual void warn(const QString& message) = 0;

    const Presentation& presentation() const { return m_presentation; }
    void setPresentation(const Presentation& presentation)
    {
        if (std::exchange(m_presentation, presentation) != presentation)
            Q_EMIT presentationChanged();
    }

Q_SIGNALS:
    /// These are emitted in the middle of the engine's work, so their slots may read but must not start or stop it.
    void gameChanged();
    /// There is a new frame source, and the meter has a new trace.
    void runStarted();
    /// The loop started, stopped, paused or stepped: a view that was resting has something new to show.
    void loopChanged();
    /// Unlike the engine's own signal, it comes before the next game has taken this one's place.
    void storedByGame(const std::string& name, double value);
    void presentationChanged();
    void reachedLimit();
    /// A view has just finished a frame, so other widgets can be drawn now at the least cost to it.
    void frameGap();
    /// The engine is being destroyed.
    void closing();
    /// Anyone may emit this, to have the views add this much work to their next frame.
    void frameHitchRequested(tickwork::Nanos length);

private:
    Presentation m_presentation;
};

} // namespace tickwork
