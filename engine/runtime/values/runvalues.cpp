#include "runvalues.h"

namespace tickwork {

namespace {

ValueSource::Snapshot snapshotOf(const std::shared_ptr<Recording>& recording)
{
    if (!recording || (recording->isStopped() && recording->length() == 0))
        return nullptr;
    return [recording] { return RecordingSnapshot(recording); };
}

} // namespace

RunValues::RunValues()
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &RunValues::poll);
}

std::shared_ptr<ValueQueue> RunValues::begin(const std::shared_ptr<Recording>& recording, Start start,
                                             std::shared_ptr<ValueLog> filled)
{
    collect();
    // So that a new game does not begin beside it.
    present().cancelScan();
    m_run.cuts.clear();
    m_run.feed = {};
    m_run.queue = std::make_shared<ValueQueue>(m_filling.button(), m_keepsAll);
    if (recording == m_run.recording)
        return m_run.queue;

    Reference& reference = m_run.reference;
    const bool isChange = m_run.recording && present().length() > 0 && start != Start::Replay &&
                          (start == Start::Rerun || recording->start().values != m_run.recording->start().values);
    if (reference.name.isEmpty() && isChange)
        reference = {std::move(m_run.source)};
    else if (reference.name.isEmpty() && (start == Start::Replay || reference.sameUntil > 0))
        reference = {};
    if (!filled || m_keepsAll)
        filled = std::make_shared<ValueLog>(m_keepsAll);
    if (filled->lastTick() == 0)
        filled->setFirstRate(recording->start().rate);
    m_run.recording = recording;
    m_run.source = std::make_unique<ValueSource>(std::move(filled), recording->safeLength(), snapshotOf(recording));
    replacePast();
    Q_EMIT logBegun();
    return m_run.queue;
}

void RunValues::clear()
{
    collect();
    m_run = {};
    replacePast();
}

void RunValues::setAside()
{
    collect();
    present().cancelScan();
    m_setAside = std::exchange(m_run, {});
    replacePast();
}

void RunValues::bringBack()
{
    collect();
    m_run = std::exchange(m_setAside, {});
    replacePast();
}

void RunValues::collect()
{
    if (!m_run.queue)
        return;
    m_run.queue->drain([this](const ValueQueue::Part& part) {
        present().log().add(part.batch, m_run.feed);
        if (part.cut)
            cut(*part.cut);
    });
}

void RunValues::cut(const ValueQueue::Cut& cut)
{
    const std::int64_t length = present().length();
    std::shared_ptr<ValueLog> rest = present().cutAfter(cut.tick, cut.isRebuild);
    m_run.cuts.emplace_back(cut.time, cut.tick);
    if (cut.abandoned && m_run.reference.name.isEmpty()) {
        m_run.reference = {
            std::make_unique<ValueSource>(std::move(rest), length, [run = *cut.abandoned] { return run; }),
            {},
            cut.tick};
    }
    replacePast();
}

void RunValues::compareWith(std::shared_ptr<ValueLog> log, const std::shared_ptr<Recording>& recording,
                            const QString& name)
{
    m_run.reference = {};
    if (log || recording) {
        m_run.reference = {std::make_unique<ValueSource>(log ? std::move(log) : std::make_shared<ValueLog>(),
                                                         recording ? recording->safeLength() : 0,
                                                         snapshotOf(recording)),
                           name};
    }
    revise();
}

bool RunValues::scan(ValueSource& source, const ValueLog::Selection& wanted)
{
    if (source.progress())
        return false;
    RecordingSnapshot recording = source.snapshot();
    // The loop tells of a cut before it makes it. So if none is waiting now, the snapshot is of the run that the log
    // has.
    if (m_run.queue && m_run.queue->isCutWaiting())
        return false;
    source.scan(std::move(recording), wanted, &source == &present());
    m_timer.start(20ms);
    return true;
}

void RunValues::complete(ValueSource& source, const ValueLog::Selection& drawn, bool wasIncomplete)
{
    if (source.progress())
        return;
    // What is complete now may leave the cache, and then another scan does help.
    if (!wasIncomplete)
        return source.forgetScan(drawn.labels);
    if (source.wasScanned(drawn) || !source.canReach(drawn.ticks.first) || !source.problem().isEmpty())
        return;
    // A margin, so that the next pan does not start again from the run's beginning.
    const std::int64_t margin = std::max(2 * (drawn.ticks.last - drawn.ticks.first), 16 * ValueLog::chunkTicks);
    scan(source, {drawn.labels, {drawn.ticks.first - margin, std::min(drawn.ticks.last + margin, source.length())}});
}

void RunValues::replacePast()
{
    revise();
    Q_EMIT pastChanged();
}

void RunValues::revise()
{
    ++m_revision;
    m_timer.start(0);
}

void RunValues::poll()
{
    for (ValueSource* source : {m_run.source.get(), m_run.reference.source.get()}) {
        if (source && source->finishScan())
            ++m_revision;
        if (source && source->progress())
            m_timer.start(100ms);
    }
    Q_EMIT changed();
}

std::int64_t RunValues::addTo(Trace& trace, std::size_t most)
{
    collect();
    ValueLog& log = present().log();
    const std::vector<ValueLog::Series> all = log.series();
    const auto ofScenes = static_cast<std::size_t>(
        std::count_if(all.begin(), all.end(), [](const auto& series) { return series.isFromScene; }));
    const std::size_t ticks = trace.ticks.size();
    const std::size_t stride = ticks * ofScenes / (most / 2) + 1;
    const std::size_t skipped = ticks - std::min(ticks, most / std::max<std::size_t>(all.size() - ofScenes, 1));
    const auto isAbandoned = [this](const TickRecord& record) {
        return std::any_of(m_run.cuts.begin(), m_run.cuts.end(),
                           [&](const auto& cut) { return record.start < cut.first && record.tick > cut.second; });
    };

    std::int64_t lacking = 0;
    ValueLog::Cells cells;
    for (const ValueLog::Series& series : all) {
        const auto name = static_cast<std::uint32_t>(trace.names.size());
        trace.names.push_back(series.label);
        lacking += series.isFromScene ? 0 : static_cast<std::int64_t>(skipped);
        std::int64_t chunk = -1;
        for (std::size_t i = series.isFromScene ? 0 : skipped; i < ticks; ++i) {
            const TickRecord& record = trace.ticks[i];
            if (isAbandoned(record))
                continue;
            const std::int64_t needed = record.tick / ValueLog::chunkTicks;
            if (std::exchange(chunk, needed) != needed && !log.read(series.label, chunk, cells))
                cells = {};
            const ValueCell cell = cells[static_cast<std::size_t>(record.tick % ValueLog::chunkTicks)];
            lacking += cell.isKnown() || series.isFromScene ? 0 : 1;
            if (!cell.hasValue())
                continue;
            const bool isSample =
                series.isFromScene && (stride > 1 || !log.read(series.label, record.tick - 1).isKnown());
            trace.watches.push_back({record.end, name, cell.value(), record.tick, isSample});
            i += series.isFromScene ? stride - 1 : 0;
        }
    }
    std::stable_sort(trace.watches.begin(), trace.watches.end(),
                     [](const WatchRecord& a, const WatchRecord& b) { return a.time < b.time; });
    return lacking;
}

} // namespace tickwork
