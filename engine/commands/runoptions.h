#pragma once

#include "commandline.h"
#include "runplan.h"
#include "savedsettings.h"

namespace tickwork {

/// The options for running a game, checked.
struct RunOptions {
    Q_DECLARE_TR_FUNCTIONS(RunOptions)

public:
    /// Empty if the help or the version was printed instead. Throws UsageError.
    static std::optional<RunOptions> parse(const Invocation& invocation, bool needsReplay);

    /// It names logs, and no file that only a game could write.
    bool wantsOnlyLogs() const
    {
        return !logs.isEmpty() && !plan.isHeadless && !watches &&
               (plan.outputs.report + plan.outputs.trace + plan.outputs.record + plan.outputs.values + screenshot)
                   .isEmpty();
    }
    /// It names a replay, and asks for nothing but its values. That needs no loop, and no window.
    bool wantsOnlyValues() const
    {
        return !replay.isEmpty() && !plan.outputs.values.isEmpty() && !watches && !seek && !takesOver &&
               !plan.limit.ticks && !plan.limit.duration &&
               (plan.outputs.report + plan.outputs.trace + plan.outputs.record + screenshot + windowScreenshot)
                   .isEmpty();
    }
    /// These two throw UsageError. The game comes first.
    void readGame(const CommandLine& line, const Invocation& invocation);
    void readParameter(const QString& assignment);
    /// Lays the settings that were given over `target`.
    void applyTo(LoopSettings& target) const;
    /// With a replay, `--param` can be read only once its game is known. Throws UsageError.
    std::map<QString, double> readReplayParameters(const GameInfo& replayGame) const;

    /// All but its settings, which are laid over the saved ones.
    RunPlan plan;
    /// Nothing that was given speaks of one game.
    bool mayOpenLastGame = false;
    std::vector<std::pair<const Setting*, QString>> settings;
    std::optional<QSize> viewSize;
    std::optional<ViewKind> viewKind;
    std::optional<ThemeKind> theme;
    bool viewAlone = false;
    bool ignoreSaved = false;
    bool watches = false;
    std::optional<std::int64_t> seek;
    bool takesOver = false;
    /// The file that was named without an option, by its kind.
    QString replay;
    QStringList logs;
    QString screenshot;
    QString windowScreenshot;

private:
    static void declare(CommandLine& line, const Invocation& invocation);
    void readFileArgument(const CommandLine& line, const Invocation& invocation, bool needsReplay);
    /// No output may take the place of an input, or of another output.
    void readOutputs(const CommandLine& line);

    QStringList m_assignments;
};

} // namespace tickwork
