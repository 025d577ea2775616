#pragma once

#include "runcontroller.h"
#include "runoptions.h"
#include "watchhandover.h"

namespace tickwork {

/// The terminal's front end to a RunController: it makes a plan of the options, and reports to standard error. That is
/// all of `--headless`. A window is added to it.
class RunCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    /// Reads the saved settings, and the replay or the run that an earlier build left. Throws a UserError.
    RunCommand(const Invocation& invocation, RunOptions options, const std::optional<HandoverFolder>& handover);

    const Invocation& invocation() const { return m_invocation; }
    const RunOptions& options() const { return m_options; }
    SavedSettings& saved() { return m_saved; }
    const LoopSettings& settings() const { return m_plan.settings; }
    /// What standard error has been told so far.
    const QStringList& warnings() const { return m_warnings; }
    /// The last build's window, under `--watch`; otherwise empty.
    QJsonObject inheritedWindow() const { return m_handover ? m_handover->inheritedWindow() : QJsonObject(); }
    /// It is made at the first call, so a window must have started its application by then.
    RunController& controller();

    /// Runs the game until the program should end, and returns the exit status. `pictures` are written at that end, and
    /// `window` describes the window for the next build.
    int execute(const std::vector<RunFiles::Extra>& pictures = {}, const std::function<QJsonObject()>& window = {});
    /// That end alone, for a program that cannot return from `execute`.
    int finish(const std::vector<RunFiles::Extra>& pictures = {});

private:
    void chooseLastGame();
    void readReplay();
    int saveValuesOfReplay() const;
    void warn(const QString& message);

    const Invocation& m_invocation;
    RunOptions m_options;
    /// Before the settings, which may still warn as they go.
    QStringList m_warnings;
    SavedSettings m_saved;
    RunPlan& m_plan = m_options.plan;
    Bookmark m_start;
    std::optional<RunController> m_controller;
    std::optional<WatchHandover> m_handover;
};

} // namespace tickwork
