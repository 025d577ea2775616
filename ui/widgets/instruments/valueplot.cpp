#include "valueplot.h"

#include "instrumentpanels.h"
#include "wording.h"

#include <QMouseEvent>

namespace tickwork {

ValuePlot::ValuePlot(EngineControl& control, const LiveFeed& feed)
    : SeriesChart(tr("Plot of watched values"), 9, [this] { return gather(); }), m_control(control), m_feed(feed)
{
    setCursor(Qt::PointingHandCursor);
}

void ValuePlot::setNames(const QStringList& names)
{
    m_names = names;
    redraw();
}

QStringList ValuePlot::shownNames() const
{
    constexpr int distinctColors = 6;
    if (!m_names.isEmpty())
        return m_names;
    QStringList names;
    for (const WatchedValue& value : m_feed.meter().watched())
        names << QString::fromStdString(value.name);
    names.removeDuplicates();
    return names.mid(0, distinctColors);
}

Range ValuePlot::shownTicks()
{
    const GameEngine& engine = m_feed.engine();
    // A seek passes through earlier ticks, which must not drag the range along.
    const std::optional<std::int64_t> target = engine.seekTarget();
    const bool isRewound = target || engine.isReplaying();
    if (!m_feed.isFrozen())
        m_present = target.value_or(engine.tick());
    const double present = static_cast<double>(m_present);
    const double width = std::round(toSeconds(InstrumentPanels::chartTime) * engine.settings().ups.hertz());
    // After a click, the curves stay under the pointer.
    const Range before = content().x.range;
    if (isRewound && engine.state() == GameEngine::State::Paused && before.length() == width && present >= before.low &&
        present <= before.high)
        return before;
    const double last =
        isRewound ? std::min(std::round(present + width / 2), static_cast<double>(engine.length())) : present;
    const double first = std::max(last - width, 0.0);
    return {first, first + width};
}

ChartContent ValuePlot::gather()
{
    const QStringList names = shownNames();
    const bool isReplaying = m_feed.engine().isReplaying();
    ChartContent plot{.x = {shownTicks(), tr("tick")},
                      .yTitle = names.size() == 1 ? Wording::printable(names.front()) : tr("value"),
                      .whenEmpty = names.isEmpty() ? tr("This game watches no values.") : Wording::notAvailable(),
                      .fromZero = false,
                      .hasSolidLines = true};
    bool isBare = true;
    for (const QString& name : names) {
        const WatchHistory::Curve curve =
            m_feed.meter().curve(name.toStdString(), std::llround(plot.x.range.low), std::llround(plot.x.range.high));
        const auto series = std::make_shared<Series>();
        for (const WatchHistory::Extremes& stretch : curve.stretches) {
            if (!curve.isSampled && series->size() > 0 &&
                series->x(series->size() - 1) + 1 < static_cast<double>(stretch.first))
                series->addGap();
            // The end that is nearer to the line so far comes first, so that a slope stays a thin line.
            const bool falls =
                series->size() > 0 && series->y(series->size() - 1) > (stretch.least + stretch.greatest) / 2;
            series->add(static_cast<double>(stretch.first), falls ? stretch.greatest : stretch.least);
            if (stretch.last > stretch.first)
                series->add(static_cast<double>(stretch.last), falls ? stretch.least : stretch.greatest);
        }
        isBare = isBare && series->size() < 2;
        const QString label =
            curve.isSampled ? tr("%1 (sampled)").arg(Wording::printable(name)) : Wording::printable(name);
        if (names.size() == 1)
            plot.yTitle = label;
        plot.layers.push_back({names.size() == 1 ? QString() : label, series});
    }
    if (isReplaying)
        plot.cursor = static_cast<double>(m_present);
    if (isReplaying && isBare)
        plot.note = tr("Playing draws the curve");
    return plot;
}

void ValuePlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && area().contains(event->position()))
        m_control.seek(std::llround(valueAtX(event->position().x())));
}

} // namespace tickwork
