#include "valueplot.h"

#include "instrumentpanels.h"
#include "wording.h"

#include <QApplication>
#include <QMouseEvent>

#include <numeric>

namespace tickwork {

namespace {

constexpr std::size_t distinctColors = 6;

QString shownText(const std::string& text)
{
    return Wording::printable(QString::fromStdString(text).left(200));
}

/// A value that is not at hand is given as the range that its bucket has.
QString readingOf(const ValueSource& run, const std::string& label, std::int64_t tick, const Extremes& overall)
{
    const auto text = [&](double value) { return Wording::reading(value, overall.greatest - overall.least); };
    const ValueCell cell = run.log().read(label, tick);
    if (cell.hasValue())
        return text(cell.value());
    const Extremes bucket = run.log().extremes(label, tick, 1, 1).front();
    if (cell.isKnown() || tick > run.log().completeUntil(label) || !bucket.hasFinite())
        return {};
    return bucket.least == bucket.greatest ? text(bucket.least)
                                           : ValuePlot::tr("%1 to %2").arg(text(bucket.least), text(bucket.greatest));
}

} // namespace

ValuePlot::ValuePlot(EngineControl& control, const LiveFeed& feed)
    : Chart(tr("Plot of watched values"), 9), m_control(control), m_feed(feed)
{
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::MinimumExpanding);
    // While the game runs, the feed has it drawn between frames.
    const auto redrawAtRest = [this] {
        if (m_feed.engine().state() != GameEngine::State::Running || m_feed.isFrozen())
            redraw();
    };
    connect(&m_values, &RunValues::changed, this, redrawAtRest);
    m_catchUp.setSingleShot(true);
    m_catchUp.callOnTimeout(this, redrawAtRest);
    connect(&control, &EngineControl::gameChanged, this, [this, last = control.engine().game().id]() mutable {
        if (const std::string& id = m_feed.engine().game().id; std::exchange(last, id) != id)
            m_window.reset();
    });
}

void ValuePlot::setNames(const QStringList& names)
{
    if (std::exchange(m_names, names) == names)
        return;
    updateGeometry();
    redraw();
}

QSize ValuePlot::minimumSizeHint() const
{
    const auto lines = static_cast<int>(shownLabels().size());
    return Chart::minimumSizeHint().expandedTo({0, fontMetrics().height() * (4 + 2 * lines)});
}

void ValuePlot::showWholeRun()
{
    m_window.showAll();
    redraw();
}

void ValuePlot::showPresent()
{
    m_window.reset();
    redraw();
}

void ValuePlot::goTo(std::int64_t tick)
{
    m_control.seek(tick);
    m_window.reveal();
    redraw();
}

std::vector<std::string> ValuePlot::shownLabels() const
{
    std::vector<std::string> labels;
    for (const QString& name : m_names.mid(0, mostLines))
        labels.push_back(name.toStdString());
    if (!labels.empty())
        return labels;
    for (const ValueLog::Series& series : m_values.present().log().series())
        labels.push_back(series.label);
    // An opened replay that rests at its start has none yet.
    for (const WatchedValue& value :
         labels.empty() ? ValueLabels::labelled(m_feed.meter().watched()) : std::vector<WatchedValue>())
        labels.push_back(value.name);
    labels.resize(std::min(labels.size(), distinctColors));
    return labels;
}

TickWindow::Run ValuePlot::describeRun()
{
    const GameEngine& engine = m_feed.engine();
    // A seek passes through earlier ticks, which must not drag the range along.
    const std::int64_t tick = engine.seekTarget().value_or(engine.tick());
    // Afterwards, so that the log has that tick.
    m_values.collect();
    const bool isLive = !engine.isReplaying() && !engine.seekTarget();
    const std::int64_t length = m_values.present().length();
    const RunValues::Reference* reference = m_values.reference();
    if (!m_feed.isFrozen())
        m_run.present = static_cast<double>(isLive ? length : tick);
    return {.present = m_run.present,
            .length = m_feed.isFrozen() && isLive
                          ? m_run.present
                          : static_cast<double>(std::max(length, reference ? reference->source->length() : 0)),
            .usualWidth = std::round(toSeconds(InstrumentPanels::chartTime) * engine.settings().ups.hertz()),
            .isRunning = engine.state() == GameEngine::State::Running && !m_feed.isFrozen()};
}

TickRange ValuePlot::ticksOf(const ValueSource& run, std::int64_t first) const
{
    const Range& shown = m_window.range();
    return {std::max(static_cast<std::int64_t>(std::floor(shown.low)), first),
            std::min(static_cast<std::int64_t>(std::ceil(shown.high)), run.length())};
}

PlotContent::Line ValuePlot::gatherLine(const std::string& label, std::int64_t readAt) const
{
    const ValueSource& run = m_values.present();
    const RunValues::Reference* reference = m_values.reference();
    const double ticksPerPixel = m_window.range().length() / std::max(width(), 1);
    const ValueLog::Series series = run.log().series(label).value_or(ValueLog::Series{});
    PlotContent::Line line{.label = shownText(label),
                           .unit = shownText(series.unit),
                           .overall = series.overall,
                           .curve = ValueCurve::of(run.log(), label, ticksOf(run, 1), ticksPerPixel)};
    QString earlier;
    if (reference) {
        const ValueSource& other = *reference->source;
        line.overall.add(other.log().series(label).value_or(ValueLog::Series{}).overall);
        line.earlier = ValueCurve::of(other.log(), label, ticksOf(other, reference->sameUntil), ticksPerPixel);
        if (readAt > reference->sameUntil)
            earlier = readingOf(other, label, readAt, line.overall);
    }
    line.reading = readingOf(run, label, readAt, line.overall);
    if (!line.reading.isEmpty() && !line.unit.isEmpty())
        line.reading += ' ' + line.unit;
    if (!earlier.isEmpty())
        line.reading = tr("%1 (was %2)").arg(line.reading, earlier).trimmed();
    return line;
}

void ValuePlot::compare(const std::vector<std::string>& labels, PlotContent& content)
{
    const RunValues::Reference* reference = m_values.reference();
    if (!reference)
        return;
    if (const std::pair basis(m_values.revision(), labels); std::exchange(m_basis, basis) != basis)
        m_parting = PartingSearch(reference->sameUntil);
    const auto parting = m_parting.advance(m_values.present().log(), reference->source->log(), labels);
    const QString name = reference->name.isEmpty() ? tr("Earlier run") : Wording::printable(reference->name);
    content.comparison =
        parting ? (parting->isExact ? tr("%1: parts at tick %2") : tr("%1: parts near tick %2"))
                      .arg(name, QString::number(parting->tick))
        : m_parting.sameUntil() > 0
            ? tr("%1: no difference seen up to tick %2").arg(name, QString::number(m_parting.sameUntil()))
            : name;
    if (parting)
        content.parting = parting->tick;
    if (m_parting.isBehind())
        m_catchUp.start(10ms);
}

void ValuePlot::askForScans(const std::vector<std::string>& labels, const std::vector<PlotContent::Line>& lines)
{
    const GameEngine& engine = m_feed.engine();
    const bool isScrolling =
        m_run.isRunning && m_run.present >= m_window.range().low && m_run.present <= m_window.range().high;
    const auto ask = [&](ValueSource& run, ValueCurve PlotContent::Line::*curve) {
        const TickRange shown = ticksOf(run, 1);
        // With nothing to draw yet, only a scan can tell what the game watches.
        bool isIncomplete = labels.empty() && run.log().completeUntil(std::string_view()) == 0 && run.length() > 0;
        // A plot that scrolls would leave exact values behind as fast as scans bring them, so the summary must do.
        for (std::size_t i = 0; i < labels.size(); ++i)
            isIncomplete = isIncomplete || ((lines[i].*curve).isIncomplete &&
                                            (!isScrolling || run.log().completeUntil(labels[i]) < shown.last));
        m_values.complete(run, {labels, shown}, isIncomplete);
    };
    // A scan could never catch up with the samples of a live game.
    const bool showsLiveEnd = isScrolling && !engine.isReplaying();
    if (!showsLiveEnd && engine.state() != GameEngine::State::Starting)
        ask(m_values.present(), &PlotContent::Line::curve);
    if (const RunValues::Reference* reference = m_values.reference())
        ask(*reference->source, &PlotContent::Line::earlier);
}

PlotContent ValuePlot::gather()
{
    m_run = describeRun();
    const std::shared_ptr<ValueLog> log = m_values.present().sharedLog();
    PlotContent content{.ticks = m_window.update(m_run),
                        .timeOf = [log](std::int64_t tick) { return log->timeOf(tick); },
                        .whenEmpty = tr("This game watches no values.")};
    if (m_run.present < m_run.length)
        content.present = std::llround(m_run.present);
    if (m_pointerX) {
        content.pointer = std::llround(tickAt(*m_pointerX));
        content.note = tr("Wheel: zoom. Drag: pan. Click: go there.");
    }
    const std::int64_t readAt = content.pointer.value_or(std::llround(m_run.present));
    content.heading = tr("Tick %1, at %2").arg(QString::number(readAt), Wording::seconds(log->timeOf(readAt)));

    const std::vector<std::string> labels = shownLabels();
    std::vector<PlotContent::Line> lines;
    for (const std::string& label : labels) {
        lines.push_back(gatherLine(label, readAt));
        lines.back().color = lines.size() - 1;
    }
    compare(labels, content);
    askForScans(labels, lines);
    content.lanes = PlotContent::intoLanes(std::move(lines));

    content.progress = m_values.present().progress();
    if (!content.progress && m_values.reference())
        content.progress = m_values.reference()->source->progress();
    if (content.progress)
        content.note = content.whenEmpty = tr("Reading the recording: %1").arg(Wording::percent(*content.progress));
    else if (m_names.size() > mostLines)
        content.note = tr("Only the first %1 are shown").arg(mostLines);
    return content;
}

void ValuePlot::draw(QPainter& painter)
{
    const std::size_t lanes = m_content.lanes.size();
    m_content = gather();
    m_area = m_content.draw(painter, *this);
    setAccessibleDescription(m_content.heading);
    if (m_content.lanes.size() != lanes)
        updateGeometry();
}

double ValuePlot::tickAt(double x) const
{
    const double share = std::clamp((x - m_area.left()) / std::max(m_area.width() - 1, 1.0), 0.0, 1.0);
    return m_window.range().low + share * m_window.range().length();
}

void ValuePlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_area.contains(event->position()))
        m_pressX = event->position().x();
    m_isDragging = false;
}

void ValuePlot::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    m_isDragging = m_pressX && (m_isDragging || std::abs(x - *m_pressX) >= QApplication::startDragDistance());
    if (m_isDragging)
        m_window.pan((*std::exchange(m_pressX, x) - x) / m_area.width() * m_window.range().length());
    const bool isOverLanes = m_isDragging || m_area.contains(event->position());
    if (std::exchange(m_pointerX, isOverLanes ? std::optional(x) : std::nullopt) != m_pointerX || m_isDragging)
        redraw();
}

void ValuePlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_pressX, std::nullopt) && !m_isDragging)
        goTo(std::llround(tickAt(event->position().x())));
}

/// On Windows, a pointer that jumps into the window sends no move.
void ValuePlot::enterEvent(QEnterEvent* event)
{
    m_pointerX = m_area.contains(event->position()) ? std::optional(event->position().x()) : std::nullopt;
    redraw();
}

void ValuePlot::leaveEvent(QEvent* /*event*/)
{
    m_pointerX.reset();
    redraw();
}

void ValuePlot::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (std::abs(notches.x()) > std::abs(notches.y()))
        m_window.pan(-notches.x() * m_window.range().length() / 10);
    else if (notches.y() != 0)
        m_window.zoom(std::pow(0.7, notches.y()), tickAt(event->position().x()));
    redraw();
}

void ValuePlot::keyPressEvent(QKeyEvent* event)
{
    const Range shown = m_window.range();
    const int key = event->key();
    const bool isPresentShown = m_run.present >= shown.low && m_run.present <= shown.high;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_window.pan(shown.length() / (key == Qt::Key_Left ? -5 : 5));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_window.zoom(key == Qt::Key_Minus ? 2 : 0.5,
                      isPresentShown ? m_run.present : std::midpoint(shown.low, shown.high));
    else if (key == Qt::Key_Home)
        m_window.showAll();
    else if (key == Qt::Key_End)
        m_window.reset();
    else
        return Chart::keyPressEvent(event);
    redraw();
}

} // namespace tickwork
