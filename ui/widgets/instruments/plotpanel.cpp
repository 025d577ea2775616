#include "plotpanel.h"

#include "askforfile.h"
#include "files.h"
#include "progressjob.h"
#include "replayfile.h"
#include "sizes.h"
#include "usererror.h"
#include "wording.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace tickwork {

PlotPanel::PlotPanel(EngineControl& control, LiveFeed& feed)
    : m_control(control), m_plot(feed.add(new ValuePlot(control, feed))), m_field(new QLineEdit),
      m_pause(new QCheckBox(tr("Pause the game there"))), m_status(plainLabel())
{
    setSizePolicy(m_plot->sizePolicy());
    m_field->setObjectName("find");
    m_field->setAccessibleName(tr("Find"));
    m_field->setPlaceholderText(tr("Find: x>4"));
    m_field->setMinimumWidth(digitsWide(*this, 8));
    m_field->setToolTip(
        plainToolTip(tr("A watched value, one of < <= > >= == !=, and a number. Enter goes to the first "
                        "tick at which that holds, and then to the next.")));
    m_pause->setObjectName("pause-there");
    m_status->setObjectName("plot-status");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(m_plot, 0, 0, 1, 4);
    grid->addWidget(m_field, 1, 0);
    const auto addFindButton = [&](bool fromStart, const QString& text, const QString& help) {
        auto* button = new QToolButton;
        button->setObjectName(fromStart ? "find-first" : "find-next");
        button->setText(text);
        button->setToolTip(plainToolTip(help));
        connect(button, &QToolButton::clicked, this, [this, fromStart] { find(fromStart); });
        grid->addWidget(button, 1, fromStart ? 1 : 2);
    };
    addFindButton(true, tr("First"), tr("Go to the first tick at which it holds."));
    addFindButton(false, tr("Next"), tr("Go to the next tick at which it begins to hold."));
    grid->addWidget(makeMenuButton(), 1, 3);
    grid->addWidget(m_pause, 2, 0, 1, 4);
    grid->addWidget(m_status, 3, 0, 1, 4);
    grid->setRowStretch(0, 1);
    m_pause->hide();
    m_status->hide();

    connect(m_field, &QLineEdit::returnPressed, this, [this] { find(!m_hasFound); });
    connect(m_field, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_pause->setChecked(false);
        m_pause->setHidden(text.isEmpty());
        forgetSearch();
    });
    connect(m_pause, &QCheckBox::toggled, this, &PlotPanel::setPausing);
    connect(&m_finder, &ValueFinder::ended, this, &PlotPanel::showResult);
    connect(&m_values, &RunValues::changed, this, &PlotPanel::showStatus);
    // What was found is not true of another run.
    connect(&m_values, &RunValues::pastChanged, this, &PlotPanel::forgetSearch);
    connect(&feed, &LiveFeed::sampled, this, &PlotPanel::followPause);
}

PlotPanel::~PlotPanel()
{
    m_pause->disconnect(this);
    m_field->disconnect(this);
    setPausing(false);
}

QWidget* PlotPanel::makeMenuButton()
{
    const QList<QAction*> saves = m_plot->actions();
    const auto add = [&](const char* name, const QString& text, auto* receiver, auto slot) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, receiver, slot);
        m_plot->insertAction(saves.front(), action);
        return action;
    };
    add("whole-run", tr("Show the whole run"), m_plot, &ValuePlot::showWholeRun);
    add("present", tr("Show the present ten seconds"), m_plot, &ValuePlot::showPresent);
    add("compare", tr("Compare with a replay…"), this, &PlotPanel::askToCompare);
    QAction* stop = add("stop-comparing", tr("Stop comparing"), this, [this] { m_control.compareWith({}); });
    stop->setEnabled(m_values.reference());
    connect(&m_values, &RunValues::changed, stop, [this, stop] { stop->setEnabled(m_values.reference()); });
    add("export-plot-values", tr("Export watched values…"), this, [this] { askToExportValues(*window(), m_control); });

    auto* button = new QToolButton;
    button->setObjectName("plot-menu");
    button->setText(tr("More"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(m_plot->actions());
    return button;
}

// The engine, and this panel with it, may be deleted while a dialog is open.

void PlotPanel::askToCompare()
{
    const QPointer<PlotPanel> alive = this;
    const QString path = askToOpen(*window(), tr("Compare with a replay"), tr("Replays (*%1)").arg(ReplayFile::ending));
    if (alive && !path.isEmpty())
        m_control.compareWith(path);
}

void askToExportValues(QWidget& window, EngineControl& control)
{
    askAndSave(window, PlotPanel::tr("Export watched values"), "values.csv", PlotPanel::tr("CSV files (*.csv)"),
               [&window, alive = QPointer(&control)](const QString& path) {
                   Files::checkWritable(path);
                   if (QFutureWatcherBase* job = alive ? alive->exportValues(path) : nullptr)
                       showProgress(window, PlotPanel::tr("Writing %1…").arg(path), *job);
               });
}

std::optional<Condition> PlotPanel::typedCondition()
{
    try {
        const Condition plain(m_field->text(), R"([^\d\s.,+-].*)");
        // A unit may follow the number only if it is the value's own: "5 km" is not 5 m.
        const auto series = m_values.present().log().series(plain.test.name);
        return Condition(m_field->text(),
                         QRegularExpression::escape(QString::fromStdString(series ? series->unit : "")));
    } catch (const UsageError& error) {
        say(error.message());
        return std::nullopt;
    }
}

void PlotPanel::forgetSearch()
{
    m_finder.cancel();
    m_hasFound = false;
    say({});
}

void PlotPanel::find(bool fromStart)
{
    m_values.collect();
    m_finder.cancel();
    m_sought = typedCondition();
    if (!m_sought)
        return;
    const GameEngine& engine = m_control.engine();
    m_isFromStart = fromStart;
    say(tr("Looking…"));
    m_finder.find(m_sought->test, fromStart ? 0 : engine.seekTarget().value_or(engine.tick()));
}

QString PlotPanel::placeOf(std::int64_t tick) const
{
    return tr("tick %1, at %2").arg(QString::number(tick), Wording::seconds(m_values.present().log().timeOf(tick)));
}

void PlotPanel::showResult(const ValueFinder::Result& result)
{
    const Condition& condition = m_sought.value();
    const QString text = condition.text.trimmed();
    m_hasFound = result.kind == ValueFinder::Result::Kind::Found;
    switch (result.kind) {
    case ValueFinder::Result::Kind::Found:
        m_plot->goTo(result.tick);
        return say(tr("%1 holds from %2.").arg(text, placeOf(result.tick)));
    case ValueFinder::Result::Kind::NotFound:
        say((m_isFromStart ? tr("%1 holds at no tick so far.") : tr("%1 does not begin to hold at a later tick."))
                .arg(text));
        break;
    case ValueFinder::Result::Kind::NeverWatched: {
        QStringList others;
        for (const ValueLog::Series& series : m_values.present().log().series())
            others << QString::fromStdString(series.label);
        say(condition.neverWatched(others));
        break;
    }
    case ValueFinder::Result::Kind::CannotTell:
        say(tr("The search stopped at tick %1, whose values cannot be had.").arg(result.tick));
        break;
    }
}

void PlotPanel::setPausing(bool on)
{
    if (m_pausesAt && m_control.pauseCondition() == m_pausesAt->test)
        m_control.setPauseCondition(std::nullopt);
    m_pausesAt = on ? typedCondition() : std::nullopt;
    if (!m_pausesAt) {
        if (on)
            m_pause->setChecked(false);
        return;
    }
    m_control.setPauseCondition(m_pausesAt->test);
    const bool isWatched = m_values.present().log().series(m_pausesAt->test.name).has_value();
    say(isWatched ? QString() : m_pausesAt->notWatchedYet());
}

void PlotPanel::followPause()
{
    if (!m_pausesAt)
        return;
    // Another plot, or another game, has taken its place.
    if (m_control.pauseCondition() != m_pausesAt->test)
        return m_pause->setChecked(false);
    const GameEngine& engine = m_control.engine();
    if (engine.state() == GameEngine::State::Paused && !engine.seekTarget() &&
        m_pausesAt->test.match(m_control.meter().watched()).value)
        say(tr("%1 holds at %2.").arg(m_pausesAt->text.trimmed(), placeOf(engine.tick())));
}

void PlotPanel::say(const QString& text)
{
    m_said = text;
    showStatus();
}

void PlotPanel::showStatus()
{
    QStringList lines{m_said, m_values.present().problem()};
    if (const RunValues::Reference* reference = m_values.reference();
        reference && !reference->source->problem().isEmpty())
        lines << tr("In the run that is compared: %1").arg(reference->source->problem());
    lines.removeAll(QString());
    m_status->setText(Wording::printable(lines.join(' ')));
    m_status->setHidden(lines.isEmpty());
}

} // namespace tickwork
