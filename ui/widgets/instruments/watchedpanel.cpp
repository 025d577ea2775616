#include "watchedpanel.h"

#include "plotpanel.h"
#include "wording.h"

#include <QListWidget>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace tickwork {

namespace {

constexpr int mostRowsInSight = 6;

/// The label and the text of each value that the run has had, or that its newest scene has.
std::vector<std::pair<QString, QString>> rowsOf(const std::vector<ValueLog::Series>& all,
                                                const std::vector<WatchedValue>& newest)
{
    std::map<std::string_view, const WatchedValue*> present;
    for (const WatchedValue& value : newest)
        present.emplace(value.name, &value);
    std::vector<std::pair<QString, QString>> rows;
    const auto add = [&](const std::string& label, const Extremes& overall) {
        const QString name = QString::fromStdString(label);
        QString text = name;
        if (const auto value = present.extract(label))
            text += " = " + Wording::reading(value.mapped()->value, overall.greatest - overall.least) + ' ' +
                    QString::fromStdString(value.mapped()->unit);
        rows.emplace_back(name, Wording::printable(text.trimmed()));
    };
    for (const ValueLog::Series& series : all)
        add(series.label, series.overall);
    for (const WatchedValue& value : newest) {
        if (present.contains(value.name) && rows.size() < ValueLabels::most)
            add(value.name, {});
    }
    return rows;
}

} // namespace

WatchedPanel::WatchedPanel(EngineControl& control, LiveFeed& feed) : m_control(control), m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Watched values"));
    m_list->setToolTip(tr("The values that the game watches. Choose one to plot it, or several with Ctrl."));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    auto* panel = new PlotPanel(control, feed);
    m_plot = &panel->plot();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list);
    column->addWidget(panel, 1);

    connect(&feed, &LiveFeed::sampled, this, [this, &feed] {
        if (!visibleRegion().isEmpty() && !(feed.isFrozen() && m_list->count() > 0))
            refresh();
    });
    connect(m_list, &QListWidget::itemSelectionChanged, m_plot, [this] {
        if (!m_isRefreshing)
            m_plot->setNames(m_chosen = selected());
    });
}

QStringList WatchedPanel::selected() const
{
    QStringList labels;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->isSelected())
            labels << m_list->item(row)->data(Qt::UserRole).toString();
    }
    return labels;
}

void WatchedPanel::refresh()
{
    if (m_control.engine().state() == GameEngine::State::Starting)
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const auto rows =
        rowsOf(m_control.values().present().log().series(), ValueLabels::labelled(m_control.meter().watched()));
    const bool hasChosen =
        std::any_of(rows.begin(), rows.end(), [this](const auto& row) { return m_chosen.contains(row.first); });
    while (m_list->count() > std::ssize(rows))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(rows); ++row) {
        const auto& [label, text] = rows[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(text);
        item->setData(Qt::UserRole, label);
        if (const bool isShown = hasChosen ? m_chosen.contains(label) : row == 0; item->isSelected() != isShown)
            item->setSelected(isShown);
    }
    // The rest of the dock's height is the plot's.
    m_list->setFixedHeight(std::max(m_list->sizeHintForRow(0), fontMetrics().height()) *
                               std::clamp(m_list->count(), 1, mostRowsInSight) +
                           2 * m_list->frameWidth());
    m_plot->setNames(selected());
}

} // namespace tickwork
