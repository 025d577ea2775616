#include "figuretable.h"

#include "remarks.h"
#include "wording.h"

namespace tickwork {

namespace {

/// A cell's text and its verdict.
std::pair<QString, int> compared(const FigureRow& row, std::optional<double> first)
{
    if (!row.number || !first || row.number == first)
        return {row.value, 0};
    const bool isCount = row.value == QString::number(*row.number, 'f', 0);
    const double change = isCount ? *row.number - *first : (*row.number / *first - 1) * 100;
    if (std::abs(change) < 0.05 || !std::isfinite(change))
        return {row.value, 0};
    const QString text = row.value + QString::asprintf(isCount ? " (%+.0f)" : " (%+.1f%%)", change);
    // Two runs of one game often differ by this much.
    constexpr double noisePercent = 2;
    if (row.better == FigureRow::Better::Neither || (!isCount && std::abs(change) < noisePercent))
        return {text, 0};
    const bool isBetter = (change > 0) == (row.better == FigureRow::Better::Higher);
    return {text + ' ' + (isBetter ? FigureTable::tr("better") : FigureTable::tr("worse")), isBetter ? 1 : -1};
}

FigureRow countRow(const QString& label, std::optional<std::size_t> count, const QString& help = {})
{
    return count ? FigureRow{.label = label,
                             .value = QString::number(*count),
                             .help = help,
                             .number = static_cast<double>(*count)}
                 : FigureRow{label, Wording::notAvailable(), help};
}

/// The main figures of the side that is not judged: their count, average, longest and 1% low by mean.
std::vector<FigureRow> briefRows(const FrameFigures& figures, bool isKnown)
{
    const std::vector<FigureRow> all = frameRows(isKnown ? figures : FrameFigures{});
    return {countRow(FigureTable::tr("Frames"), isKnown ? std::optional(figures.frames) : std::nullopt), all.at(0),
            all.at(3), all.at(4)};
}

std::vector<FigureRow> motionRows(const RunFigures& figures, bool errorIsEstimate)
{
    std::vector<FigureRow> rows;
    const auto add = [&](const QString& label, const auto& figure, auto part, const QString& help) {
        const std::optional<Nanos> time = figure ? std::optional(*figure.*part) : std::nullopt;
        rows.push_back({.label = label,
                        .value = Wording::ms(time),
                        .help = help,
                        .number = time ? std::optional(toMs(*time)) : std::nullopt,
                        .better = FigureRow::Better::Lower});
    };
    const QString error =
        FigureTable::tr("Game time between two frames, less their time apart on screen. It is seen as judder.");
    add(FigureTable::tr("Animation error, rms"), figures.animationError, &AnimationError::rms, error);
    add(FigureTable::tr("Animation error, max"), figures.animationError, &AnimationError::max, error);
    for (FigureRow& row : rows)
        row.value = errorIsEstimate && row.number ? FigureTable::tr("%1, estimated").arg(row.value) : row.value;
    const QString present = FigureTable::tr("From when the game hands a frame over until it is on screen.");
    add(FigureTable::tr("To screen, median"), figures.presentLatency, &Percentiles::p50, present);
    add(FigureTable::tr("To screen, p99"), figures.presentLatency, &Percentiles::p99, present);
    const QString input = FigureTable::tr("From a key or the mouse until the first frame after it is on screen.");
    add(FigureTable::tr("From input, median"), figures.inputLatency, &Percentiles::p50, input);
    add(FigureTable::tr("From input, p99"), figures.inputLatency, &Percentiles::p99, input);
    return rows;
}

} // namespace

FigureTable::FigureTable(const std::vector<LoggedRun>& runs, WallTime from, WallTime to, bool withAllLows)
{
    const bool isWhole = from == WallTime{} && to == WallTime::max();
    for (const LoggedRun& run : runs)
        figures.push_back(isWhole ? run.analysis.figures : RunFigures::of(run.trace(), from, to));
    const auto any = [&](auto holds) { return std::any_of(runs.begin(), runs.end(), holds); };

    if (any([&](const LoggedRun& run) { return run.stream->process != runs.front().stream->process; }))
        add([&](std::size_t i) {
            return std::vector{FigureRow{tr("Process"), Wording::printable(runs[i].stream->process)}};
        });
    add([&](std::size_t i) {
        const RunFigures& own = figures[i];
        std::vector<FigureRow> main = frameRows(own.judged(), own.hasOnlyAverage, withAllLows);
        const QString basis = runs[i].trace().sampled ? tr("%1 samples")
                              : own.isOfDisplayed     ? tr("%1 on screen")
                                                      : tr("%1 presented");
        main.insert(main.begin(),
                    {{tr("Frames"), basis.arg(own.judged().frames), tr("What the figures below describe.")}});
        return main;
    });
    if (any([](const LoggedRun& run) { return run.trace().hasFrameGeneration; })) {
        rows.push_back({tr("As presented"), tr("The times at which the game handed its frames over."), {}});
        add([&](std::size_t i) { return briefRows(figures[i].presented, !figures[i].hasOnlyAverage); });
    }
    if (any([](const LoggedRun& run) { return !run.trace().hasFrameGeneration && !run.trace().displayed.empty(); })) {
        rows.push_back({tr("On screen"), tr("The times at which frames reached the screen."), {}});
        add([&](std::size_t i) { return briefRows(figures[i].displayed, !runs[i].trace().displayed.empty()); });
    }
    rows.push_back({tr("Motion and latency"), {}, {}});
    add([&](std::size_t i) { return motionRows(figures[i], runs[i].trace().animationErrorIsEstimate); });
    rows.push_back({tr("Whole run"), {}, {}});
    add([&](std::size_t i) {
        return std::vector{
            countRow(tr("Dropped frames"), runs[i].trace().droppedFrames, tr("Presented, but never on screen.")),
            FigureRow{tr("Limit"), Remark::boundName(runs[i].analysis.bound),
                      tr("What sets the frame rate. It takes a log with the CPU's and the GPU's busy times.")}};
    });
    dropUnknownRows();
}

void FigureTable::dropUnknownRows()
{
    std::erase_if(rows, [](const Row& row) {
        return !row.cells.isEmpty() && row.cells.count(Wording::notAvailable()) == row.cells.size();
    });
    for (std::size_t i = rows.size(); i-- > 0;) {
        if (rows[i].cells.isEmpty() && (i + 1 == rows.size() || rows[i + 1].cells.isEmpty()))
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void FigureTable::add(const std::function<std::vector<FigureRow>(std::size_t)>& rowsOf)
{
    const std::size_t start = rows.size();
    const std::vector<FigureRow> first = rowsOf(0);
    for (const FigureRow& row : first)
        rows.push_back({row.label, row.help, {row.value}, {0}});
    for (std::size_t run = 1; run < figures.size(); ++run) {
        const std::vector<FigureRow> own = rowsOf(run);
        for (std::size_t i = 0; i < own.size(); ++i) {
            const auto [text, verdict] = compared(own[i], first[i].number);
            rows[start + i].cells << text;
            rows[start + i].verdicts << verdict;
        }
    }
}

} // namespace tickwork
