#pragma once

#include "recording.h"

namespace tickwork {

/// When the process crashes, this names the tick on standard error and saves the run. It is for our own program only:
/// a library must leave its host's signals alone.
class CrashReport {
    Q_DECLARE_TR_FUNCTIONS(CrashReport)

public:
    /// What else to do than to save the run. Each may be empty.
    struct Extras {
        /// One more path for the run.
        QString copy{};
        /// The file that the run's watched values were meant for. The message says how to get them.
        QString values{};
        /// An empty file to make if the game crashes in its first second, so that the next start knows.
        QString startMarker{};
    };
    struct Plan {
        std::shared_ptr<Recording> recording{};
        /// The run goes to the first of these that can be written, which the message names.
        QStringList paths{};
        Extras extras{};
    };

    /// While one lives, its thread runs another game than the plan's. If that crashes, the plan's run is saved, but is
    /// not blamed.
    class OtherRun {
    public:
        /// A crash in a `CopyCheck` is put down to the game's copy. With no run to save, that is the program's verdict,
        /// and its exit status is 1.
        enum Kind { None, OtherInput, CopyCheck };

        explicit OtherRun(Kind kind);
        OtherRun(const OtherRun&) = delete;
        OtherRun& operator=(const OtherRun&) = delete;
        ~OtherRun();

    private:
        Kind m_outer;
    };

    static void install(const QString& program);
    /// Replaces the plan. It does nothing before `install`.
    static void prepare(const Plan& plan);
};

} // namespace tickwork
