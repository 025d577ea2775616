#include "instrumentpanels.h"
#include "valueplot.h"
#include "wording.h"

#include <QListWidget>

namespace tickwork {

namespace {

void listWatched(QListWidget& list, const std::vector<WatchedValue>& values)
{
    const int count = static_cast<int>(std::min<std::size_t>(values.size(), 256));
    while (list.count() > count)
        delete list.takeItem(count);
    for (int row = 0; row < count; ++row) {
        const WatchedValue& value = values[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(Wording::printable(QString::fromStdString(value.name)) + " = " +
                      QString::number(value.value, 'g', 6));
        item->setData(Qt::UserRole, QString::fromStdString(value.name));
    }
    if (list.currentRow() < 0)
        list.setCurrentRow(0);
}

} // namespace

QWidget* InstrumentPanels::watched(EngineControl& control, LiveFeed& feed)
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Watched values"));
    list->setMaximumHeight(list->fontMetrics().height() * 12);
    list->setToolTip(tr("The values that the game watches. Choose one to plot it, or several with Ctrl."));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QObject::connect(&feed, &LiveFeed::sampled, list, [&feed, list] {
        if (!list->visibleRegion().isEmpty() && !(feed.isFrozen() && list->count() > 0))
            listWatched(*list, feed.meter().watched());
    });
    ValuePlot* plot = feed.add(new ValuePlot(control, feed));
    const auto plotChosen = [list, plot] {
        QStringList names;
        for (const QListWidgetItem* item : list->selectedItems())
            names << item->data(Qt::UserRole).toString();
        plot->setNames(names);
    };
    QObject::connect(list, &QListWidget::itemSelectionChanged, plot, plotChosen);
    QObject::connect(list->model(), &QAbstractItemModel::dataChanged, plot,
                     [plotChosen](auto, auto, const QList<int>& roles) {
                         if (roles.contains(Qt::UserRole))
                             plotChosen();
                     });
    return column({list, plot});
}

} // namespace tickwork
