#include "valuesource.h"

#include "crashreport.h"
#include "hangwatch.h"

namespace tickwork {

ValueSource::ValueSource(std::shared_ptr<ValueLog> log, std::int64_t recordedLength, Snapshot snapshot)
    : m_log(std::move(log)), m_recordedLength(recordedLength), m_snapshot(std::move(snapshot))
{
}

std::shared_ptr<ValueLog> ValueSource::cutAfter(std::int64_t tick, bool keepsLength)
{
    cancelScan();
    m_recordedLength = keepsLength ? length() : std::min(m_recordedLength, tick);
    m_scanned.clear();
    m_reachable = std::numeric_limits<std::int64_t>::max();
    m_problem.clear();
    return m_log->cutAfter(tick);
}

void ValueSource::scan(RecordingSnapshot recording, const ValueLog::Selection& wanted, bool isPresent)
{
    cancelScan();
    const bool lacksSummary =
        wanted.labels.empty() || std::any_of(wanted.labels.begin(), wanted.labels.end(), [&](const std::string& label) {
            return m_log->completeUntil(label) < length();
        });
    if (recording.recording->isStopped())
        m_reachable = std::min(m_reachable, recording.reader.length());
    const std::int64_t lastTick = std::min(lacksSummary ? length() : wanted.ticks.last, m_reachable);
    m_scan = std::make_shared<Shared>();
    m_scan->wanted = wanted;
    m_thread.emplace(QStringLiteral("VALUE_SCAN"), [shared = m_scan, log = m_log, recording = std::move(recording),
                                                    wanted, lastTick, isPresent] {
        const CrashReport::OtherRun other(isPresent ? CrashReport::OtherRun::None : CrashReport::OtherRun::OtherInput);
        const RunningJob job([&] { return shared->isCancelled.load(); });
        shared->outcome.exchange(ValueFiller(log, wanted).play(recording, lastTick, [&](double done) {
            shared->done.store(done, std::memory_order_relaxed);
            return !shared->isCancelled;
        }));
    });
}

std::optional<double> ValueSource::progress() const
{
    return m_scan ? std::optional(m_scan->done.load()) : std::nullopt;
}

bool ValueSource::finishScan()
{
    const std::optional<ValueFiller::Outcome> outcome = m_scan ? m_scan->outcome.copy() : std::nullopt;
    if (!outcome)
        return false;
    m_scanned[m_scan->wanted.labels] = m_scan->wanted.ticks;
    cancelScan();
    if (!outcome->failure.isEmpty())
        m_reachable = outcome->ticks;
    if (const QString problem = (outcome->difference + ' ' + outcome->failure).trimmed(); !problem.isEmpty())
        m_problem = problem;
    return true;
}

bool ValueSource::wasScanned(const ValueLog::Selection& wanted) const
{
    const auto last = m_scanned.find(wanted.labels);
    return last != m_scanned.end() && last->second.first <= wanted.ticks.first &&
           wanted.ticks.last <= last->second.last;
}

void ValueSource::cancelScan()
{
    if (!m_scan)
        return;
    std::exchange(m_scan, nullptr)->isCancelled = true;
    m_thread.value().waitFor(HangWatch::patience);
    m_thread.reset();
}

} // namespace tickwork
