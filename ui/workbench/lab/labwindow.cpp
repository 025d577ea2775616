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

LabWindow::LabWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_lessonChooser(new QComboBox), m_lessonText(plainLabel()),
      m_controls(new ScenarioControls(m_scenario)), m_lanes(new Lanes(m_runs)), m_chartSpan(new QComboBox)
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
    loop->setAccessibleName(tr("The loop to chart"));
    for (const LoopKind kind : allLoops)
        loop->addItem(RunText::name(kind));
    loop->setCurrentIndex(static_cast<int>(LoopKind::Book));
    auto* quantity = new QComboBox;
    quantity->setAccessibleName(tr("What to chart"));
    quantity->addItems({tr("animation error, ms"), tr("frame time, ms")});
    m_chartSpan->setAccessibleName(tr("How much to chart"));
    m_chartSpan->addItems({tr("half a second"), tr("the whole run")});

    auto* chart = new SeriesChart(tr("One loop's frames"), 8, [this, loop, quantity] {
        const Trace& trace = m_runs.at(static_cast<std::size_t>(loop->currentIndex())).recorder.trace();
        const auto series = std::make_shared<Series>();
        for (std::size_t i = indexAt(trace.frames, WallTime{RunSummary::warmUp}); i < trace.frames.size(); ++i) {
            const Nanos value =
                quantity->currentIndex() == 0 ? trace.animationErrors[i].value_or(0ns) : trace.frames[i].interval;
            // To a microsecond, so that the rounding of nanoseconds does not fill the chart.
            series->add(toSeconds(trace.frames[i].swap.time_since_epoch()),
                        toMs(std::chrono::round<std::chrono::microseconds>(value)));
        }
        const double start = toSeconds(RunSummary::warmUp);
        const double end = m_chartSpan->currentIndex() == 0 ? start + 0.5 : toSeconds(m_scenario.duration);
        return ChartContent{.x = {{start, end}, tr("time, s")},
                            .yTitle = quantity->currentText(),
                            .layers = {{loop->currentText(), series}},
                            .whenEmpty = Wording::notAvailable()};
    });
    for (QComboBox* box : {loop, quantity, m_chartSpan})
        connect(box, &QComboBox::currentIndexChanged, chart, &Instrument::redraw);
    connect(this, &LabWindow::compared, chart, &Instrument::redraw);

    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->addWidget(chart, 0, 0, 4, 1);
    grid->addWidget(loop, 0, 1);
    grid->addWidget(quantity, 1, 1);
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
    m_chartSpan->setCurrentIndex(lesson.needsWholeRun ? 1 : 0);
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
