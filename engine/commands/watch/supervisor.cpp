// `--watch`. This process only starts builds and waits for new ones, so it outlives any that crashes.
#include "commands.h"
#include "handoverfolder.h"
#include "subprocess.h"
#include "system.h"
#include "timer.h"

#include <QDateTime>
#include <QThread>

namespace tickwork {

namespace {

class Supervisor {
public:
    explicit Supervisor(const Invocation& invocation) : m_invocation(invocation)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(HandoverFolder::variable, m_build.folder().path());
        m_build.setProcessEnvironment(environment);
        m_build.setProcessChannelMode(QProcess::ForwardedChannels);
        m_build.setInputChannelMode(QProcess::ForwardedInputChannel);
        os::freeOwnFile(m_program);
        m_seen = stamp();
    }
    ~Supervisor()
    {
        m_trial.reset();
        m_build.killAll();
        os::removeCopiesOf(m_program);
    }

    int run()
    {
        for (bool isFirst = true;; isFirst = false) {
            startBuild();
            const bool hasNewBuild = awaitEnd();
            const bool crashed =
                m_build.exitStatus() == QProcess::CrashExit || m_build.error() == QProcess::FailedToStart;
            const bool failedToArrive = !isFirst && !m_handover.has(HandoverFolder::Flag::Arrived);
            if (os::isInterrupted() || !(crashed || failedToArrive || m_handover.has(HandoverFolder::Flag::Left)))
                return crashed ? Failure : m_build.exitCode();
            if (hasNewBuild)
                continue;
            m_invocation.complain(
                CommandLine::tr("The run is safe, and goes on in the next build. Ctrl+C ends the wait."));
            while (!isNewBuildReady()) {
                if (os::isInterrupted())
                    return Failure;
                QThread::msleep(pollMs);
            }
        }
    }

private:
    static constexpr int pollMs = 20;
    /// A linker may close the file and open it again.
    static constexpr Nanos quietTime = 100ms;
    static constexpr Nanos longestTrial = 30s;
    /// For a build that has been asked to end to write its files.
    static constexpr Nanos longestFarewell = 20s;

    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;

    Stamp stamp() const
    {
        const QFileInfo file(m_program);
        return {file.size(), file.lastModified(), file.metadataChangeTime()};
    }

    /// A file that is half written may still look like a program, so it has to prove that it runs.
    bool isNewBuildReady()
    {
        if (const Stamp present = stamp(); std::exchange(m_seen, present) != present) {
            m_changedAt = Timer::now();
            m_trial.reset();
        }
        if (m_trial)
            return hasPassedTrial();
        if (!m_changedAt || Timer::now() - *m_changedAt < quietTime)
            return false;
        m_changedAt.reset();
        m_trialEnd = Timer::now() + longestTrial;
        // One that cannot even be started may be open for writing, and be complete once that ends.
        if (!m_trial.emplace(QDir::temp().filePath("tickwork-trial"))
                 .launch(os::runnableCopyOf(m_program), {"--version"})) {
            m_trial.reset();
            m_changedAt = Timer::now();
        }
        return false;
    }

    /// It does not wait, so that a build that hangs at its start holds up neither the next one nor Ctrl+C.
    bool hasPassedTrial()
    {
        m_trial->waitForFinished(0);
        const bool hasEnded = m_trial->state() == QProcess::NotRunning;
        if (!hasEnded && Timer::now() < m_trialEnd)
            return false;
        const bool passed = hasEnded && m_trial->exitStatus() == QProcess::NormalExit && m_trial->exitCode() == 0;
        m_trial.reset();
        if (!hasEnded)
            m_invocation.complain(CommandLine::tr("The new build does not answer --version, and is passed over."));
        return passed && stamp() == m_seen;
    }

    void startBuild()
    {
        m_handover.lowerFlags();
        m_build.launch(os::runnableCopyOf(m_program), QCoreApplication::arguments().mid(1));
    }

    /// True if there is a new build by then.
    bool awaitEnd()
    {
        bool hasNewBuild = false;
        std::optional<WallTime> interruptedAt;
        while (m_build.state() != QProcess::NotRunning && !m_build.waitForFinished(pollMs)) {
            if (os::isInterrupted()) {
                interruptedAt = interruptedAt.value_or(Timer::now());
                Timer::now() - *interruptedAt < longestFarewell ? m_build.askToEnd() : m_build.killAll();
            } else if (isNewBuildReady()) {
                hasNewBuild = true;
                // One that has not arrived has nothing to hand over, and may be hanging.
                m_handover.has(HandoverFolder::Flag::Arrived) ? m_handover.raise(HandoverFolder::Flag::AskedToLeave)
                                                              : m_build.killAll();
            }
        }
        return hasNewBuild;
    }

    const Invocation& m_invocation;
    const QString m_program = QCoreApplication::applicationFilePath();
    Subprocess m_build{QDir::temp().filePath("tickwork-watch")};
    HandoverFolder m_handover{m_build.folder().path()};
    std::optional<Subprocess> m_trial;
    WallTime m_trialEnd{};
    Stamp m_seen;
    std::optional<WallTime> m_changedAt;
};

} // namespace

int superviseBuilds(const Invocation& invocation)
{
    os::catchInterruptions();
    return Supervisor(invocation).run();
}

} // namespace tickwork
