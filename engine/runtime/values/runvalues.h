#pragma once

#include "trace.h"
#include "valuequeue.h"
#include "valuesource.h"

#include <QTimer>

namespace tickwork {

/// An engine's watched values, on the GUI thread: those of its present run, and those of a run to compare it with.
class RunValues : public QObject {
    Q_OBJECT

public:
    struct Reference {
        std::unique_ptr<ValueSource> source;
        /// Of the replay that the user chose, which stays until another is. It is empty for the run before the last
        /// change, which each change replaces.
        QString name{};
        /// It is the rest of a run that was taken over at this tick, or else this is 0.
        std::int64_t sameUntil = 0;
    };
    enum class Start { Live, Replay, Rerun };

    RunValues();

    /// Logs that are made from now on keep every value of every tick, as `--values` needs.
    void keepAll() { m_keepsAll = true; }
    /// A run is about to be launched: returns the queue for its loop. The last run becomes the reference if this one is
    /// its rerun, or starts with other parameters. `filled` has the values that are known already, and may be null.
    std::shared_ptr<ValueQueue> begin(const std::shared_ptr<Recording>& recording, Start start,
                                      std::shared_ptr<ValueLog> filled);
    /// For another game.
    void clear();
    /// As on a RecordingKeeper.
    void setAside();
    void bringBack();
    /// Brings the present log up to now.
    void collect();

    ValueSource& present() const { return *m_run.source; }
    /// Null if there is none.
    const Reference* reference() const { return m_run.reference.source ? &m_run.reference : nullptr; }
    /// Either of the first two may be null, and with both there is no reference.
    void compareWith(std::shared_ptr<ValueLog> log, const std::shared_ptr<Recording>& recording, const QString& name);
    /// Starts a scan of one of those two. False if that must wait: ask again at `changed`.
    bool scan(ValueSource& source, const ValueLog::Selection& wanted);
    /// For a plot that has drawn this: starts a scan if it was incomplete, and a scan could help.
    void complete(ValueSource& source, const ValueLog::Selection& drawn, bool wasIncomplete);
    /// It grows whenever ticks that were in a log, or were missing, may have changed.
    std::uint64_t revision() const { return m_revision; }

    /// Fills in the watched values of a trace's ticks, up to about `most`. Past that, those from scenes become samples,
    /// and the others are left out of the earlier ticks. Returns how many were left out.
    std::int64_t addTo(Trace& trace, std::size_t most);

Q_SIGNALS:
    /// The present log is a new one, which has no tick of the loop yet.
    void logBegun();
    /// Ticks that the present run had are no longer its own.
    void pastChanged();
    /// There is more to show, or something else. It comes from the event loop, and ten times a second during a scan.
    void changed();

private:
    struct Run {
        std::shared_ptr<Recording> recording{};
        std::unique_ptr<ValueSource> source = std::make_unique<ValueSource>(std::make_shared<ValueLog>(), 0, nullptr);
        std::shared_ptr<ValueQueue> queue{};
        ValueLog::Feed feed{};
        /// When each cut was made, and after which tick.
        std::vector<std::pair<WallTime, std::int64_t>> cuts{};
        Reference reference{};
    };

    void cut(const ValueQueue::Cut& cut);
    void replacePast();
    void revise();
    void poll();

    Run m_run;
    Run m_setAside;
    bool m_keepsAll = false;
    std::uint64_t m_revision = 0;
    Doorbell m_filling{[this] { collect(); }};
    QTimer m_timer;
};

} // namespace tickwork
