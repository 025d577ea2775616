#pragma once

#include "commandline.h"
#include "looplink.h"
#include "settingtable.h"

namespace tickwork {

/// The options for running a game, checked.
struct RunOptions {
    Q_DECLARE_TR_FUNCTIONS(RunOptions)

public:
    /// Empty if the help or the version was printed instead. Throws UsageError.
    static std::optional<RunOptions> parse(const Invocation& invocation);

    /// Lays the settings that were given over `settings`.
    void applyTo(LoopSettings& settings) const;

    const GameInfo* game = nullptr;
    std::vector<std::pair<const Setting*, QString>> settings;
    std::vector<std::pair<QString, double>> numbers;
    std::vector<std::pair<QString, QString>> files;
    std::optional<std::uint64_t> seed;
    RunLimit limit;
    std::optional<QSize> viewSize;
    bool viewAlone = false;
    bool ignoreSaved = false;
    bool headless = false;
    QString report;
    QString trace;
    QString screenshot;
    QString windowScreenshot;

private:
    static void declare(CommandLine& line, const Invocation& invocation);
    void readParameter(const QString& assignment);
};

} // namespace tickwork
