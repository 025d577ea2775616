#include "logwindow.h"

#include "askforfile.h"
#include "files.h"
#include "histogram.h"
#include "logdetails.h"
#include "logopener.h"
#include "logreport.h"
#include "plaintext.h"
#include "rangechart.h"
#include "ratebars.h"
#include "sizes.h"
#include "wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace tickwork {

namespace {

void addLabelled(QBoxLayout& row, const QString& text, QWidget* control)
{
    auto* label = new QLabel(text);
    label->setBuddy(control);
    control->setAccessibleName(withoutMnemonic(text));
    row.addWidget(label);
    row.addWidget(control);
}

QPushButton* addButton(QBoxLayout& row, const QString& text, const char* name, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, act);
    row.addWidget(button);
    return button;
}

} // namespace

LogWindow::LogWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_runBox(new QComboBox), m_streams(new QComboBox), m_graphs(new QComboBox),
      m_from(new QDoubleSpinBox), m_to(new QDoubleSpinBox), m_summary(plainLabel()), m_figures(new FigureView),
      m_remarks(new RemarkList), m_histogram(new Histogram), m_bars(new RateBars),
      m_allLows(new QCheckBox(tr("&All three kinds of 1% low"))), m_details(new QSplitter)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(makeRunControls());
    layout->addWidget(m_summary);
    layout->addWidget(makeGraph(), 2);
    layout->addLayout(makeRangeControls());
    layout->addWidget(makeDetails(), 3);
    // The other figures have decimal points, whatever the locale.
    setLocale(QLocale::c());
    setAcceptDrops(true);
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    fillWindow(*this, content, {1200, 720});
}

QLayout* LogWindow::makeRunControls()
{
    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("R&un"), m_runBox);
    addLabelled(*row, tr("&Process"), m_streams);
    m_runBox->setObjectName("run");
    m_streams->setObjectName("process");
    for (QComboBox* box : {m_runBox, m_streams}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(digitsWide(*this, box == m_streams ? 60 : 36));
        box->setMinimumWidth(digitsWide(*this, 12));
    }
    connect(m_runBox, &QComboBox::activated, this, [this] {
        showCurrentRun();
        select(m_range);
    });
    connect(m_streams, &QComboBox::activated, this, [this](int index) {
        LoggedRun& run = m_runs.at(current());
        run = LoggedRun(run.name, run.log, run.log->streams.at(static_cast<std::size_t>(index)));
        showRuns(current());
    });
    m_remove = addButton(*row, tr("Re&move"), "remove", [this] {
        m_runs.erase(m_runs.begin() + m_runBox->currentIndex());
        m_paths.removeAt(m_runBox->currentIndex());
        showRuns(0);
    });
    row->addStretch();
    addButton(*row, tr("&Compare with…"), "compare",
              [this] { open(askToOpenSeveral(*this, tr("Choose logs to compare with")), Role::Compare); });
    addButton(*row, tr("&Save report…"), "save-report", [this] {
        askAndSave(*this, tr("Save a report"), "report.html", tr("Web pages (*.html)"),
                   [this](const QString& path) { Files::save(path, LogReport::html(m_runs, m_range)); });
    });
    return row;
}

QLayout* LogWindow::makeRangeControls()
{
    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("&Graph"), m_graphs);
    m_graphs->setObjectName("graph");
    m_graphs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_graphs, &QComboBox::activated, this, &LogWindow::outdated);
    addLabelled(*row, tr("&From"), m_from);
    addLabelled(*row, tr("&to"), m_to);
    for (QDoubleSpinBox* box : {m_from, m_to}) {
        box->setDecimals(3);
        box->setSuffix(tr(" s"));
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] { select({m_from->value(), m_to->value()}); });
    }
    addButton(*row, tr("Whole &run"), "whole-run", [this] { select({0, m_to->maximum()}); });
    row->addWidget(plainLabel(tr("Drag across the graph to select a range. The wheel zooms.")), 1);
    return row;
}

QWidget* LogWindow::makeGraph()
{
    auto* graph = new RangeChart(tr("Frame times of the log"), 11, [this] {
        return m_charts ? m_charts->graph(static_cast<LogGraph>(m_graphs->currentData().toInt()), m_range, current())
                        : ChartContent{};
    });
    connect(graph, &RangeChart::selected, this, [this](Range range) {
        // Zooming in stops while there is still a line to see.
        const auto hasLine = [&](const LoggedRun& run) {
            return recordsIn(run.trace().frames, LogCharts::timeAt(range.low), LogCharts::timeAt(range.high)).size() >
                   1;
        };
        if (range.length() >= m_range.length() || std::any_of(m_runs.begin(), m_runs.end(), hasLine))
            select(range);
    });
    connect(this, &LogWindow::outdated, graph, &Instrument::redraw);
    setFocusProxy(graph);
    return graph;
}

QWidget* LogWindow::makeDetails()
{
    auto* percentiles = new SeriesChart(tr("Percentiles"), 9, [this] { return m_percentiles; });
    percentiles->setObjectName("percentiles");
    auto* spreads = new QTabWidget;
    spreads->addTab(percentiles, tr("Percentiles"));
    spreads->addTab(m_histogram, tr("Histogram"));
    spreads->addTab(m_bars, tr("Bars"));
    connect(this, &LogWindow::outdated, percentiles, &Instrument::redraw);
    connect(this, &LogWindow::outdated, m_histogram, &Instrument::redraw);
    connect(m_remarks, &RemarkList::lessonChosen, this, &LogWindow::lessonWanted);
    connect(m_remarks, &RemarkList::chosen, this, [this](Remark::Place place) {
        // The work that is drawn is the current run's.
        showGraph(place.graph == LogGraph::Work && place.run != current() ? LogGraph::FrameTimes : place.graph);
        const double room = toSeconds(m_runs.at(place.run).analysis.figures.judged().p50) * 30 + 0.05;
        select({std::max(LogCharts::secondsAt(place.from) - room, 0.0),
                std::min(LogCharts::secondsAt(place.to) + room, m_to->maximum())});
    });

    m_details->setChildrenCollapsible(false);
    m_details->addWidget(m_remarks);
    auto* figures = new QWidget;
    auto* column = new QVBoxLayout(figures);
    column->setContentsMargins({});
    column->addWidget(m_figures);
    column->addWidget(m_allLows);
    m_allLows->setObjectName("all-lows");
    connect(m_allLows, &QCheckBox::toggled, this, [this] { select(m_range); });
    m_details->addWidget(figures);
    m_details->addWidget(spreads);
    return m_details;
}

void LogWindow::open(const QStringList& paths, Role role)
{
    if (paths.isEmpty())
        return;
    openLog(
        isVisible() || !parentWidget() ? *this : *parentWidget(), paths.front(),
        role == Role::Compare && hasRuns() ? m_runs.front().stream->process : QString(),
        [this, paths, role](LoggedRun run) {
            showRun(std::move(run), paths.front(), role);
            open(paths.mid(1), Role::Compare);
        },
        [this, paths, role](const QString& message) {
            m_summary->setText(Wording::printable(message));
            Q_EMIT failed(message);
            open(paths.mid(1), role);
        });
}

void LogWindow::showRun(LoggedRun run, const QString& path, Role role)
{
    if (role == Role::Replace) {
        m_runs.clear();
        m_paths.clear();
    }
    m_paths << (path.isEmpty() ? run.name : path);
    m_runs.push_back(std::move(run));
    showRuns(m_runs.size() - 1);
    show();
    raise();
    activateWindow();
    setFocus();
}

void LogWindow::showRuns(std::size_t current)
{
    const QStringList names = runNames(m_paths);
    for (qsizetype i = 0; i < names.size(); ++i)
        m_runs.at(static_cast<std::size_t>(i)).name = names[i];
    m_runBox->clear();
    m_runBox->addItems(names);
    m_runBox->setCurrentIndex(static_cast<int>(current));
    m_remove->setEnabled(m_runs.size() > 1);
    m_details->setSizes(m_runs.size() < 3 ? QList{400, 450, 330} : QList{310, 620, 250});
    setWindowTitle(tr("%1 - Tickwork").arg(names.join(", ")));

    const Range whole = m_charts.emplace(m_runs).wholeTime();
    const auto shown = static_cast<LogGraph>(m_graphs->currentData().toInt());
    m_graphs->clear();
    for (const LogGraph graph : m_charts->graphs())
        m_graphs->addItem(LogCharts::nameOf(graph), static_cast<int>(graph));
    m_graphs->setEnabled(m_graphs->count() > 1);
    showGraph(shown);
    for (QDoubleSpinBox* box : {m_from, m_to}) {
        const QSignalBlocker blocker(box);
        box->setMaximum(whole.high);
    }
    showCurrentRun();
    select(whole);
}

void LogWindow::showGraph(LogGraph graph)
{
    m_graphs->setCurrentIndex(std::max(m_graphs->findData(static_cast<int>(graph)), 0));
}

void LogWindow::showCurrentRun()
{
    const LoggedRun& run = m_runs.at(current());
    m_streams->clear();
    for (const Log::Stream& stream : run.log->streams)
        m_streams->addItem(tr("%1: %2 frames").arg(stream.title(), QString::number(stream.trace.frames.size())));
    m_streams->setCurrentIndex(static_cast<int>(run.stream - run.log->streams.data()));

    QStringList summary{LogReport::origin(run)};
    for (const auto& [part, name] : run.log->hardware.parts()) {
        if (part == Hardware::Cpu || part == Hardware::Gpu)
            summary << Hardware::label(part) + ": " + Wording::printable(name);
    }
    m_summary->setText(summary.join("   "));
    m_remarks->showRemarks(Remark::of(m_runs, current()));
}

std::size_t LogWindow::current() const
{
    return static_cast<std::size_t>(m_runBox->currentIndex());
}

std::span<const Frame> LogWindow::selectedFrames() const
{
    return recordsIn(m_runs.at(current()).trace().judgedFrames(), LogCharts::timeAt(m_range.low),
                     LogCharts::timeAt(m_range.high));
}

void LogWindow::select(Range range)
{
    if (!m_charts)
        return;
    const double length = std::min(std::max(range.length(), 0.001), m_to->maximum());
    range.low = std::clamp(range.low, 0.0, m_to->maximum() - length);
    range.high = range.low + length;
    m_range = range;
    for (const auto& [box, value] : {std::pair(m_from, range.low), {m_to, range.high}}) {
        const QSignalBlocker blocker(box);
        box->setValue(value);
    }
    m_percentiles = m_charts->percentiles(range);
    // The graph above has the same colours, and room for their legend.
    for (ChartContent::Layer& layer : m_percentiles.layers)
        layer.name.clear();
    const FigureTable table(m_runs, LogCharts::timeAt(range.low), LogCharts::timeAt(range.high),
                            m_allLows->isChecked());
    m_figures->showTable(table, m_runs);
    m_bars->showRuns(m_runs, table.figures);
    const RunFigures& figures = table.figures.at(current());
    m_histogram->setFrames(figures.hasOnlyAverage ? std::span<const Frame>() : selectedFrames(), figures.judged(),
                           std::nullopt);
    Q_EMIT outdated();
}

void LogWindow::closeEvent(QCloseEvent* event)
{
    QWidget::closeEvent(event);
    Q_EMIT closed();
}

void LogWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void LogWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    open(paths, Role::Compare);
    event->acceptProposedAction();
}

} // namespace tickwork
