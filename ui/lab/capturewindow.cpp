#include "capturewindow.h"

#include "askforfile.h"
#include "sizes.h"

#include "findingtext.h"
#include "framerows.h"
#include "histogram.h"
#include "progressjob.h"
#include "rangechart.h"
#include "wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace tickwork {

namespace {

double secondsAt(WallTime time)
{
    return toSeconds(time.time_since_epoch());
}

} // namespace

void CaptureWindow::Shown::buildSeries()
{
    frames = std::make_shared<Series>();
    displayed = std::make_shared<Series>();
    const Trace& source = trace();
    for (std::size_t i = 0; i < source.frames.size(); ++i) {
        frames->add(secondsAt(source.frames[i].swap), toMs(source.frames[i].interval));
        if (i < source.displayIntervals.size() && source.displayIntervals[i])
            displayed->add(secondsAt(source.frames[i].swap), toMs(*source.displayIntervals[i]));
    }
}

CaptureWindow::CaptureWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_streams(new QComboBox), m_from(new QDoubleSpinBox), m_to(new QDoubleSpinBox),
      m_compare(new QPushButton), m_summary(plainLabel()), m_findingList(new QListWidget), m_histogram(new Histogram)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(makeControls());
    layout->addWidget(m_summary);
    auto* chart = new RangeChart(tr("Frame times of the capture"), 12, [this] { return chartContent(); });
    connect(chart, &RangeChart::selected, this, [this](Range range) {
        // Zooming in stops while there is still a line to see.
        if (range.length() >= m_range.length() || framesIn(*m_main, range).size() > 1)
            select(range);
    });
    connect(this, &CaptureWindow::outdated, chart, &Instrument::redraw);
    connect(this, &CaptureWindow::outdated, m_histogram, &Instrument::redraw);
    layout->addWidget(chart, 1);
    setFocusProxy(chart);
    // The other figures have decimal points, whatever the locale.
    setLocale(QLocale::c());

    m_findingList->setAccessibleName(tr("Findings"));
    m_findingList->setWordWrap(true);
    m_findingList->setSpacing(3);
    m_findingList->setTextElideMode(Qt::ElideNone);
    m_findingList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_findingList, signal, this, [this] { showFinding(m_findingList->currentRow()); });

    auto* details = new QHBoxLayout;
    details->addWidget(makeFigures(), 4);
    details->addWidget(m_histogram, 3);
    details->addWidget(m_findingList, 5);
    layout->addLayout(details);
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    fillWindow(*this, content, {1100, 620});
}

QLayout* CaptureWindow::makeControls()
{
    auto* row = new QHBoxLayout;
    const auto addLabelled = [row](const QString& text, QWidget* control) {
        auto* label = new QLabel(text);
        label->setBuddy(control);
        control->setAccessibleName(withoutMnemonic(text));
        row->addWidget(label);
        row->addWidget(control);
    };
    addLabelled(tr("&Process"), m_streams);
    m_streams->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_streams->setMaximumWidth(digitsWide(*this, 50));
    connect(m_streams, &QComboBox::activated, this, [this](int index) {
        m_main->stream = static_cast<std::size_t>(index);
        showStream();
    });
    addLabelled(tr("&From"), m_from);
    addLabelled(tr("&to"), m_to);
    for (QDoubleSpinBox* box : {m_from, m_to}) {
        box->setDecimals(3);
        box->setSuffix(tr(" s"));
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] { select({m_from->value(), m_to->value()}); });
    }

    const auto addButton = [&](QPushButton* button, const char* name, const std::function<void()>& act) {
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    addButton(new QPushButton(tr("Whole &run")), "whole-run", [this] { selectAll(); });
    row->addStretch();
    addButton(m_compare, "compare", [this] {
        if (m_overlay) {
            m_overlay.reset();
            listFindings();
            selectAll();
        } else if (const QString path = askToOpen(*this, tr("Lay another capture over this one")); !path.isEmpty()) {
            open(path, Role::Overlay);
        }
    });
    addButton(new QPushButton(tr("&What if…")), "what-if", [this] {
        if (!framesIn(*m_main, m_range).empty())
            Q_EMIT whatIf(Lessons::whatIf(m_main->name, framesIn(*m_main, m_range), m_main->trace().sampled));
    });
    return row;
}

QWidget* CaptureWindow::makeFigures()
{
    auto* readout = new Readout(tr("Figures of the selection"), static_cast<int>(frameRows({}).size()) + 1, [this] {
        std::vector<Readout::Row> rows = frameRows(m_main ? m_main->figures : FrameFigures{});
        if (m_overlay) {
            const std::vector<Readout::Row> others = frameRows(m_overlay->figures);
            for (std::size_t i = 0; i < rows.size(); ++i)
                rows[i].otherValue = others[i].value;
        }
        rows.insert(rows.begin(), {.label = tr("In this range"),
                                   .value = m_overlay ? tr("first") : QString(),
                                   .isHeading = true,
                                   .otherValue = m_overlay ? tr("second") : QString()});
        return rows;
    });
    readout->setObjectName("capture-figures");
    connect(this, &CaptureWindow::outdated, readout, &Instrument::redraw);
    return readout;
}

void CaptureWindow::open(const QString& path, Role role)
{
    showProgress(
        isVisible() ? *this : *parentWidget(), tr("Reading %1…").arg(path),
        runInBackground([path](const GoOn& goOn) { return Capture::open(path, goOn); }),
        [this, path, role](Capture capture) {
            showCapture(std::move(capture), Wording::printable(QFileInfo(path).fileName()), role);
        },
        [this](const QString& message) {
            m_summary->setText(Wording::printable(message));
            Q_EMIT failed(message);
        });
}

void CaptureWindow::showCapture(Capture capture, const QString& name, Role role)
{
    if (role == Role::Overlay && m_main) {
        const Capture::Stream* same = capture.find(m_main->capture.streams.at(m_main->stream).process);
        const auto stream = static_cast<std::size_t>(same ? same - capture.streams.data() : 0);
        m_overlay = Shown{std::move(capture), name, stream};
        m_overlay->buildSeries();
        listFindings();
        selectAll();
    } else {
        m_main = Shown{std::move(capture), name};
        m_overlay.reset();
        setWindowTitle(tr("%1 - Tickwork").arg(name));
        m_streams->clear();
        for (const Capture::Stream& stream : m_main->capture.streams)
            m_streams->addItem(tr("%1: %2 frames").arg(stream.title(), QString::number(stream.trace.frames.size())));
        showStream();
    }
    show();
    raise();
    activateWindow();
    setFocus();
}

void CaptureWindow::showStream()
{
    m_main->buildSeries();
    m_stutters = std::make_shared<Series>();
    const Trace& trace = m_main->trace();
    for (const std::size_t index : findStutters(trace.frames))
        m_stutters->add(secondsAt(trace.frames[index].swap), toMs(trace.frames[index].interval));

    listFindings();
    selectAll();
}

void CaptureWindow::listFindings()
{
    m_findings.clear();
    m_findingList->clear();
    const auto list = [this](const Trace& trace, const QString& prefix) {
        const std::vector<Finding> findings = findingsOf(trace);
        for (const Finding& finding : findings) {
            m_findings.emplace_back(finding);
            m_findingList->addItem(prefix + FindingText::of(finding) + tr(" Click to see it."));
        }
        if (findings.empty()) {
            m_findings.emplace_back();
            m_findingList->addItem(prefix + FindingText::none(trace.frames));
        }
    };
    list(m_main->trace(), m_overlay ? tr("First: ") : QString());
    if (m_overlay)
        list(m_overlay->trace(), tr("Second, %1: ").arg(m_overlay->capture.streams.at(m_overlay->stream).title()));
}

void CaptureWindow::selectAll()
{
    double end = secondsAt(m_main->trace().frames.back().swap);
    if (m_overlay)
        end = std::max(end, secondsAt(m_overlay->trace().frames.back().swap));
    end = std::ceil(end * 1000 + 0.5) / 1000;
    for (QDoubleSpinBox* box : {m_from, m_to}) {
        const QSignalBlocker blocker(box);
        box->setMaximum(end);
    }
    m_compare->setText(m_overlay ? tr("Stop &comparing") : tr("&Compare with…"));
    m_summary->setText(tr("From %1. Rows skipped for lack of a frame time: %2. Drag across the graph to select a "
                          "range; the wheel, +, - and the arrows zoom and pan.")
                           .arg(m_main->capture.source, QString::number(m_main->capture.skippedRows)));
    select({0, end});
}

std::span<const Frame> CaptureWindow::framesIn(const Shown& shown, Range range)
{
    return recordsIn(shown.trace().frames, WallTime{scaled(1s, range.low)}, WallTime{scaled(1s, range.high)});
}

void CaptureWindow::select(Range range)
{
    const double length = std::min(std::max(range.length(), 0.001), m_to->maximum());
    range.low = std::clamp(range.low, 0.0, m_to->maximum() - length);
    range.high = range.low + length;
    m_range = range;
    for (const auto& [box, value] : {std::pair(m_from, range.low), {m_to, range.high}}) {
        const QSignalBlocker blocker(box);
        box->setValue(value);
    }
    for (std::optional<Shown>* shown : {&m_main, &m_overlay}) {
        if (*shown)
            (*shown)->figures = frameFigures(framesIn(**shown, m_range), (*shown)->trace().frames);
    }
    m_histogram->setToolTip(m_overlay ? tr("Of the first log alone.") : QString());
    m_histogram->setFrames(framesIn(*m_main, m_range), m_main->figures, std::nullopt);
    Q_EMIT outdated();
}

void CaptureWindow::showFinding(int row)
{
    if (row < 0 || row >= std::ssize(m_findings))
        return;
    const std::optional<Finding>& listed = m_findings[static_cast<std::size_t>(row)];
    if (!listed)
        return;
    const Finding& finding = *listed;
    const double room = toSeconds(finding.usual) * 30 + 0.05;
    select({std::max(secondsAt(finding.from) - room, 0.0), std::min(secondsAt(finding.to) + room, m_to->maximum())});
}

SeriesChart::Content CaptureWindow::chartContent() const
{
    SeriesChart::Content content{
        .x = {m_range, tr("time, s")}, .yTitle = tr("frame time, ms"), .whenEmpty = tr("No frame ends in this range.")};
    if (!m_main)
        return content;
    content.layers.push_back({m_overlay ? tr("first: %1").arg(m_main->name) : tr("presented"), m_main->frames});
    if (m_overlay)
        content.layers.push_back({tr("second: %1").arg(m_overlay->name), m_overlay->frames});
    else if (m_main->displayed->size() > 0)
        content.layers.push_back({tr("displayed"), m_main->displayed});
    content.marks = {tr("stutter"), m_stutters};
    return content;
}

} // namespace tickwork
