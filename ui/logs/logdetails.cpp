#include "logdetails.h"

#include "inks.h"
#include "plaintext.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tickwork {

namespace {

QFont boldened(QFont font)
{
    font.setBold(true);
    return font;
}

/// Qt's own delegate can measure wrapped text in one way and draw it in another, and then cuts its last line off.
class WrappedText : public QStyledItemDelegate {
public:
    explicit WrappedText(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QRect room = QRect(0, 0, m_list.viewport()->width(), 0) - margins;
        return {1, QFontMetrics(item.font).boundingRect(room, Qt::TextWordWrap, item.text).height() + margins.top() +
                       margins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QString text = std::exchange(item.text, {});
        m_list.style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, &m_list);
        painter->setFont(item.font);
        painter->setPen(
            item.palette.color(item.state & QStyle::State_Selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(item.rect - margins, Qt::TextWordWrap, text);
    }

private:
    static constexpr QMargins margins{6, 2, 6, 3};
    const QListWidget& m_list;
};

} // namespace

FigureView::FigureView()
{
    setAccessibleName(tr("Figures of the selection"));
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionsClickable(false);
}

void FigureView::showTable(const FigureTable& table, const std::vector<LoggedRun>& runs)
{
    clear();
    setRowCount(static_cast<int>(table.rows.size()));
    setColumnCount(static_cast<int>(runs.size()) + 1);
    setHorizontalHeaderItem(0, new QTableWidgetItem(tr("In this range")));
    for (std::size_t run = 0; run < runs.size(); ++run) {
        auto* name =
            new QTableWidgetItem(fontMetrics().elidedText(runs[run].name, Qt::ElideMiddle, 8 * fontMetrics().height()));
        name->setToolTip(plainToolTip(runs[run].name));
        name->setData(Qt::DecorationRole, [&] {
            QPixmap swatch(10, 10);
            swatch.fill(Inks::ofRun(run, Inks(palette()).isDark()));
            return swatch;
        }());
        setHorizontalHeaderItem(static_cast<int>(run) + 1, name);
    }
    for (int row = 0; const auto& [label, help, cells, verdicts] : table.rows) {
        auto* first = new QTableWidgetItem(label);
        first->setToolTip(plainToolTip(help));
        first->setFont(cells.isEmpty() ? boldened(font()) : font());
        setItem(row, 0, first);
        for (int column = 0; column < cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            if (const Inks inks(palette()); verdicts[column] != 0)
                cell->setForeground(verdicts[column] > 0 ? inks.third : inks.alarm);
            setItem(row, column + 1, cell);
        }
        ++row;
    }
}

RemarkList::RemarkList()
{
    setAccessibleName(tr("Findings"));
    setItemDelegate(new WrappedText(this));
    setWordWrap(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this, [this](QListWidgetItem* item) {
            const Remark::Line line = m_lines.at(static_cast<std::size_t>(row(item)));
            if (line.place)
                Q_EMIT chosen(*line.place);
            if (!line.lesson.isEmpty())
                Q_EMIT lessonChosen(line.lesson);
        });
    }
}

void RemarkList::showRemarks(const std::vector<Remark>& remarks)
{
    clear();
    m_lines.clear();
    const auto add = [this](const Remark::Line& line) {
        auto* item = new QListWidgetItem(line.text, this);
        item->setToolTip(line.place ? tr("Click to see it in the graph.") : QString());
        if (!line.lesson.isEmpty()) {
            QFont link = font();
            link.setUnderline(true);
            item->setFont(link);
            item->setForeground(Inks(palette()).first);
        }
        m_lines.push_back(line);
        return item;
    };
    for (const Remark& remark : remarks) {
        QListWidgetItem* heading = add({remark.heading, remark.lines.front().place});
        heading->setFont(boldened(font()));
        if (remark.isAlarming)
            heading->setForeground(Inks(palette()).alarm);
        for (const Remark::Line& line : remark.lines)
            add(line);
    }
}

} // namespace tickwork
