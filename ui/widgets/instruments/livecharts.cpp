#include "explanations.h"
#include "histogram.h"
#include "instrumentpanels.h"
#include "latencybar.h"
#include "plaintext.h"
#include "readout.h"
#include "serieschart.h"
#include "timeline.h"
#include "timer.h"
#include "wording.h"

#include <QVBoxLayout>

namespace tickwork {

namespace {

template <typename Record>
std::span<const Record> recentOf(const LiveFeed& feed, const std::vector<Record>& records)
{
    return recordsIn(records, feed.latest() - InstrumentPanels::chartTime);
}

/// A chart's content with one series, which `valueOf` gives for each recent record. A value of NaN is left out.
template <typename Record, typename ValueOf>
ChartContent liveContent(const LiveFeed& feed, const std::vector<Record>& records, const QString& title,
                         ValueOf valueOf)
{
    const auto series = std::make_shared<Series>();
    const WallTime latest = feed.latest();
    [[maybe_unused]] WallTime previous{};
    for (const Record& record : recentOf(feed, records)) {
        if constexpr (std::is_same_v<Record, Frame>) {
            if (std::exchange(previous, record.swap) != record.swap - record.interval)
                series->addGap();
        }
        series->add(toSeconds(timeOf(record) - latest), valueOf(record));
    }
    return {.x = {{-toSeconds(InstrumentPanels::chartTime), 0}, InstrumentPanels::tr("time, s")},
            .yTitle = title,
            .layers = {{{}, series}},
            .whenEmpty = Wording::notAvailable()};
}

std::optional<Nanos> budgetOf(const Trace& trace)
{
    return trace.details.empty() ? std::nullopt : trace.details.back().budget;
}

} // namespace

QWidget* InstrumentPanels::column(std::initializer_list<QWidget*> widgets)
{
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return panel;
}

QWidget* InstrumentPanels::frameTimes(LiveFeed& feed)
{
    return feed.add(new SeriesChart(tr("Frame times"), 8, [&feed] {
        const Trace& trace = feed.trace();
        auto content = liveContent(feed, trace.frames, tr("frame time, ms"),
                                   [](const Frame& frame) { return toMs(frame.interval); });
        const std::span<const Frame> frames = recentOf(feed, trace.frames);
        const FrameFigures figures = frameFigures(frames, trace.frames);
        const auto hitches = std::make_shared<Series>();
        for (const std::size_t index : figures.hitches) {
            if (!isStartingUp(trace, static_cast<std::size_t>(&frames[index] - trace.frames.data())))
                hitches->add(toSeconds(frames[index].swap - feed.latest()), toMs(frames[index].interval));
        }
        content.marks = {tr("hitch"), hitches};
        if (const auto budget = budgetOf(trace))
            content.level = {toMs(*budget), tr("allowed %1").arg(Wording::ms(budget))};
        if (!frames.empty()) {
            content.note = tr("usually %1, 99% within %2").arg(Wording::ms(figures.p50), Wording::ms(figures.p99));
        }
        return content;
    }));
}

Timeline* InstrumentPanels::timeline(LiveFeed& feed)
{
    auto* timeline = feed.add(new Timeline([&feed] { return Timeline::Source{feed.trace(), feed.latest()}; }));
    QObject::connect(timeline, &Timeline::inspecting, &feed, [&feed] { feed.setFrozen(true); });
    QObject::connect(&feed, &LiveFeed::frozenChanged, timeline, [timeline](bool frozen) {
        if (!frozen)
            timeline->follow();
    });
    return timeline;
}

QWidget* InstrumentPanels::smoothness(LiveFeed& feed)
{
    auto* histogram = new Histogram;
    auto* figures = feed.add(new Readout(tr("Frame times of the last ten seconds"), 9, [&feed, histogram] {
        const std::span<const Frame> frames = recentOf(feed, feed.trace().frames);
        const FrameFigures recent = frameFigures(frames, feed.trace().frames);
        histogram->setFrames(frames, recent, budgetOf(feed.trace()));
        std::vector<FigureRow> rows{{.label = tr("The last ten seconds"), .isHeading = true}};
        for (const FigureRow& row : frameRows(recent))
            rows.push_back(row);
        return rows;
    }));
    feed.add(histogram);
    auto* error = feed.add(new SeriesChart(tr("Animation error"), 8, [&feed] {
        const Trace& trace = feed.trace();
        return liveContent(feed, trace.frames, tr("animation error, ms"), [&](const Frame& frame) {
            const std::optional<Nanos>& value =
                trace.animationErrors[static_cast<std::size_t>(&frame - trace.frames.data())];
            return value ? toMs(*value) : NAN;
        });
    }));
    return column({figures, histogram, error});
}

QWidget* InstrumentPanels::latency(LiveFeed& feed)
{
    // A change of settings starts the mean anew, so that the bar shows its effect at once.
    const auto changed = std::make_shared<WallTime>();
    auto* bar = feed.add(new LatencyBar([&feed, changed] {
        const std::vector<InputRecord>& inputs = feed.trace().inputs;
        return inputs.empty() ? std::nullopt
                              : meanLatency(feed.trace(), std::max(*changed, inputs.back().received - 5s));
    }));
    QObject::connect(&feed.engine(), &GameEngine::settingsChanged, bar, [changed] { *changed = Timer::now(); });
    QLabel* note = plainLabel();
    note->setContentsMargins(6, 0, 6, 2);
    QObject::connect(&feed, &LiveFeed::sampled, note, [&feed, note] {
        note->setText(Explanations::shownTimes(feed.meter().vsync().shownTimes, feed.meter().vsync().hasXCompositor));
    });
    auto* each = feed.add(new SeriesChart(tr("Input latency"), 9, [&feed] {
        auto content = liveContent(feed, feed.trace().inputs, tr("input latency, ms"), [](const InputRecord& input) {
            return input.shown ? toMs(*input.shown - input.received) : NAN;
        });
        content.whenEmpty = tr("Press a key in the view.");
        return content;
    }));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(bar, 1);
    layout->addWidget(each, 1);
    return column({row, note});
}

} // namespace tickwork
