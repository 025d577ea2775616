#include "labwindow.h"

#include "lanes.h"
#include "plaintext.h"
#include "runtext.h"
#include "scenariocontrols.h"
#include "serieschart.h"
#include "sizes.h"
#include "wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace tickwork {

namespace {

std::shared_ptr<const Series> seriesOf(const Trace& trace, Lesson::Quantity quantity)
{
    const auto series = std::make_shared<Series>();
    const auto add = [&](WallTime time, Nanos value) {
        // To a microsecond, so that the rounding of nanoseconds does not fill the chart.
        if (time >= WallTime{RunSummary::warmUp})
            series->add(toSeconds(time.time_since_epoch()), toMs(std::chrono::round<std::chrono::microseconds>(value)));
    };
    if (quantity == Lesson::Quantity::InputLatency) {
        for (const InputRecord& input : trace.inputs) {
            if (input.shown)
                add(input.received, *input.shown - input.received);
        }
        return series;
    }
    for (std::size_t i = 0; i < trace.frames.size(); ++i) {
        add(trace.frames[i].swap, quantity == Lesson::Quantity::FrameTime ? trace.frames[i].interval
                                                                          : trace.animationErrors[i].value_or(0ns));
    }
    return series;
}

} // namespace

LabWindow::LabWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_lessonChooser(new QComboBox), m_lessonText(plainLabel()),
      m_controls(new ScenarioControls(m_scenario)), m_lanes(new Lanes(m_runs)), m_quantity(new QComboBox),
      m_chartSpan(new QComboBox)
{
    setWindowTitle(tr("Loop lab - Tickwork"));
    auto* content = new QWidget;
    auto* layout = new QHBoxLayout(content);
    layout->addWidget(makeSidebar());
    auto* results = new QVBoxLayout;
    layout->addLayout(results, 1);
    results->addWidget(m_lanes, 1);
    results->addWidget(makeChart());

    connect(m_controls, &ScenarioControls::edited, this, [this] {
        const Lesson& lesson = m_lessons.at(static_cast<std::size_t>(m_lessonChooser->currentIndex()));
        m_lessonText->setText(tr("The settings are now your own. For the lesson's: %1").arg(lesson.text));
        compare();
    });
    // Choosing the same lesson again brings its settings back.
    connect(m_lessonChooser, &QComboBox::activated, this, &LabWindow::showLesson);
    connect(m_lessonChooser, &QComboBox::currentIndexChanged, this, &LabWindow::showLesson);
    for (const Lesson& lesson : m_lessons)
        m_lessonChooser->addItem(lesson.title);
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    fillWindow(*this, content, {1100, 680});
}

QWidget* LabWindow::makeSidebar()
{
    m_lessonChooser->setObjectName("lesson");
    m_lessonChooser->setAccessibleName(tr("Lesson"));
    m_lessonText->setAlignment(Qt::AlignTop);
    m_lessonText->setMinimumHeight(fontMetrics().lineSpacing() * 9);

    auto* pace = new QComboBox;
    pace->setAccessibleName(tr("Slow motion"));
    for (const auto& [text, value] : {std::pair(tr("Real time"), 1.0),
                                      {tr("Slow motion: 1/4"), 0.25},
                                      {tr("Slow motion: 1/10"), 0.1},
                                      {tr("Slow motion: 1/40"), 0.025},
                                      {tr("Stopped"), 0.0}})
        pace->addItem(text, value);
    connect(pace, &QComboBox::currentIndexChanged, this,
            [this, pace] { m_lanes->setPace(pace->currentData().toDouble()); });
    pace->setCurrentIndex(1);

    auto* trail = new QCheckBox(tr("&Strobe trail"));
    trail->setChecked(true);
    connect(trail, &QCheckBox::toggled, m_lanes, &Lanes::setTrail);

    auto* live = new QPushButton(tr("Try &live"));
    live->setObjectName("try-live");
    live->setToolTip(
        plainToolTip(tr("Gives the running game this UPS, these costs and Tickwork's switches. Your display's "
                        "rate cannot be changed, so an FPS cap with vsync off stands in for the refresh rate.")));
    connect(live, &QPushButton::clicked, this, [this] { Q_EMIT tryLive(m_scenario); });

    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(digitsWide(*this, 40));
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_lessonChooser, m_lessonText, m_controls, pace, trail, live})
        column->addWidget(widget);
    column->addStretch();
    return sidebar;
}

QWidget* LabWindow::makeChart()
{
    auto* loop = new QComboBox;
    loop->setAccessibleName(tr("The loop to compare with Tickwork"));
    for (const LoopKind kind : std::span(allLoops).first<allLoops.size() - 1>())
        loop->addItem(RunText::name(kind));
    loop->setCurrentIndex(static_cast<int>(LoopKind::Book));
    m_quantity->setAccessibleName(tr("What to chart"));
    m_quantity->addItems({tr("animation error, ms"), tr("frame time, ms"), tr("input latency, ms")});
    m_chartSpan->setAccessibleName(tr("How much to chart"));
    m_chartSpan->addItems({tr("half a second"), tr("the whole run")});

    auto* chart = new SeriesChart(tr("Two loops compared"), 8, [this, loop] {
        const auto layerOf = [this](const SimulatedRun& run) {
            const auto quantity = static_cast<Lesson::Quantity>(m_quantity->currentIndex());
            return ChartContent::Layer{RunText::name(run.kind), seriesOf(run.recorder.trace(), quantity)};
        };
        // The half second is from near the end, when every loop has settled.
        const double end = toSeconds(m_scenario.duration - 500ms);
        const double start = m_chartSpan->currentIndex() == 0 ? end - 0.5 : toSeconds(RunSummary::warmUp);
        return ChartContent{
            .x = {{start, end}, tr("time, s")},
            .yTitle = m_quantity->currentText(),
            .layers = {layerOf(m_runs.back()), layerOf(m_runs.at(static_cast<std::size_t>(loop->currentIndex())))},
            .whenEmpty = Wording::notAvailable(),
            .hasSolidLines = true};
    });
    for (QComboBox* box : {loop, m_quantity, m_chartSpan})
        connect(box, &QComboBox::currentIndexChanged, chart, &Instrument::redraw);
    connect(this, &LabWindow::compared, chart, &Instrument::redraw);

    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->addWidget(chart, 0, 0, 4, 1);
    grid->addWidget(loop, 0, 1);
    grid->addWidget(m_quantity, 1, 1);
    grid->addWidget(m_chartSpan, 2, 1);
    grid->setColumnStretch(0, 1);
    return panel;
}

void LabWindow::chooseLesson(const QString& id)
{
    const auto found =
        std::find_if(m_lessons.begin(), m_lessons.end(), [&](const Lesson& each) { return each.id == id; });
    if (found != m_lessons.end())
        m_lessonChooser->setCurrentIndex(static_cast<int>(found - m_lessons.begin()));
}

void LabWindow::showLesson(int index)
{
    const Lesson& lesson = m_lessons.at(static_cast<std::size_t>(index));
    m_scenario = lesson.scenario;
    m_lessonText->setText(lesson.text);
    m_lanes->rewind(lesson.jumps);
    Q_EMIT m_controls->outdated();
    compare();
    m_quantity->setCurrentIndex(static_cast<int>(lesson.quantity));
    m_chartSpan->setCurrentIndex(lesson.needsWholeRun || lesson.quantity == Lesson::Quantity::InputLatency ? 1 : 0);
}

void LabWindow::compare()
{
    m_runs.clear();
    for (const LoopKind kind : allLoops)
        m_runs.push_back(simulate(kind, m_scenario));
    m_lanes->redraw();
    Q_EMIT compared();
}

} // namespace tickwork
