#include "instrumentpanels.h"
#include "serieschart.h"
#include "wording.h"

#include <QListWidget>

namespace tickwork {

namespace {

QString watchedLabel(const std::string& name)
{
    return Wording::printable(QString::fromStdString(name));
}

void listWatched(QListWidget& list, const std::vector<WatchedValue>& values)
{
    const int count = static_cast<int>(std::min<std::size_t>(values.size(), 256));
    while (list.count() > count)
        delete list.takeItem(count);
    for (int row = 0; row < count; ++row) {
        const WatchedValue& value = values[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(watchedLabel(value.name) + " = " + QString::number(value.value, 'g', 6));
        item->setData(Qt::UserRole, QByteArray::fromStdString(value.name));
    }
    if (list.currentRow() < 0)
        list.setCurrentRow(0);
}

/// Against the game's ticks and not the wall, so that pausing, stepping and rewinding leave the curve as it is.
SeriesChart::Content plotOfWatched(const LiveFeed& feed, const std::string& name)
{
    const Trace& trace = feed.trace();
    const GameEngine& engine = feed.engine();
    const bool isReplaying = engine.isReplaying();
    const std::int64_t present = feed.isFrozen() && !trace.watches.empty() ? trace.watches.back().tick : engine.tick();
    const std::int64_t width = std::llround(toSeconds(InstrumentPanels::chartTime) * engine.settings().ups.hertz());
    const std::int64_t last = isReplaying ? std::min(present + width / 2, engine.length()) : present;
    const std::int64_t first = std::max<std::int64_t>(last - width, 0);

    const auto series = std::make_shared<Series>();
    for (const auto& [tick, value] : watchedByTick(trace, name, first, last))
        series->add(static_cast<double>(tick), value);
    return {.x = {{static_cast<double>(first), static_cast<double>(first + width)}, InstrumentPanels::tr("tick")},
            .yTitle = name.empty() ? InstrumentPanels::tr("value") : watchedLabel(name),
            .layers = {{{}, series}},
            .cursor = isReplaying ? std::optional(static_cast<double>(present)) : std::nullopt,
            .note =
                isReplaying && series->size() < 2 ? InstrumentPanels::tr("F5 plays, and draws the curve") : QString(),
            .whenEmpty = name.empty() ? InstrumentPanels::tr("This game watches no values.") : Wording::notAvailable(),
            .fromZero = false};
}

} // namespace

QWidget* InstrumentPanels::watched(LiveFeed& feed)
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Watched values"));
    list->setMaximumHeight(list->fontMetrics().height() * 12);
    list->setToolTip(tr("What the game gives to Scene::watch. Choose one to plot it."));
    QObject::connect(&feed, &LiveFeed::sampled, list, [&feed, list] {
        if (!list->visibleRegion().isEmpty() && !(feed.isFrozen() && list->count() > 0))
            listWatched(*list, feed.meter().watched());
    });
    auto* plot = feed.add(new SeriesChart(tr("Plot of the chosen value"), 9, [&feed, list] {
        return plotOfWatched(feed, list->currentIndex().data(Qt::UserRole).toByteArray().toStdString());
    }));
    QObject::connect(list, &QListWidget::currentRowChanged, plot, &Instrument::redraw);
    return column({list, plot});
}

} // namespace tickwork
