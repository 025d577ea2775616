#pragma once

#include "world.h"

#include <tickwork/directview.h>
#include <tickwork/instruments.h>

#include <QFileDialog>
#include <QGridLayout>
#include <QMainWindow>
#include <QMouseEvent>
#include <QStatusBar>
#include <QTableWidget>
#include <QToolBar>

class Window : public QMainWindow {
public:
    Window()
    {
        setCentralWidget(new QWidget);
        auto* grid = new QGridLayout(centralWidget());
        grid->addWidget(view, 0, 0, 2, 1);
        grid->addWidget(table, 0, 1);
        grid->addWidget(new tickwork::FrameTimesWidget(engine), 1, 1);
        grid->addWidget(new tickwork::ScrubberWidget(engine), 2, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        table->setMinimumWidth(340);
        table->setHorizontalHeaderLabels({tr("Name"), tr("X"), tr("Y")});
        view->installEventFilter(this);

        QToolBar* tools = addToolBar(tr("File"));
        tools->addAction(tr("Open"), QKeySequence::Open, this, [this] {
            if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
                engine.openReplay(path);
        });
        tools->addAction(tr("Save"), QKeySequence::Save, this, [this] {
            if (const QString path = QFileDialog::getSaveFileName(this); !path.isEmpty())
                engine.saveReplay(path);
        });
        statusBar()->showMessage(tr("Click to add a box, drag one to move it, and rename it in the table."));
        connect(&engine, &tickwork::GameEngine::warning, this,
                [this](const QString& text) { statusBar()->showMessage(text); });
        connect(&engine, &tickwork::GameEngine::publishedChanged, this, &Window::fillTable);
        connect(table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
            edit("select", static_cast<std::uint32_t>(item->row() + 1));
            engine.send("rename", item->text().toUtf8());
        });
        engine.setSettings({.ups = tickwork::Rate(60)});
        engine.start();
    }

    tickwork::GameEngine engine{tickwork::describeGame<World>({.id = "sandbox"})};
    tickwork::DirectView* view = new tickwork::DirectView(&engine);
    QTableWidget* table = new QTableWidget(0, 3);

private:
    /// An edit after a rewind begins a new future.
    template <typename T>
    void edit(const QString& name, const T& value)
    {
        if (engine.isReplaying())
            engine.takeOverPaused();
        engine.send(name, QByteArray(reinterpret_cast<const char*>(&value), sizeof value));
    }

    bool eventFilter(QObject* /*view*/, QEvent* event) override
    {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (!mouse)
            return false;
        const glm::vec2 place = view->rayAt(mouse->position()).meet().value_or(glm::vec3(0));
        if (mouse->isBeginEvent()) {
            const std::optional<tickwork::Hit> hit = view->pick(mouse->position());
            hit ? edit("select", hit->id) : edit("spawn", place);
        } else if (mouse->isEndEvent()) {
            engine.send("drop");
        } else if (mouse->buttons() != Qt::NoButton) {
            edit("drag", place);
        }
        return false;
    }

    void fillTable()
    {
        const auto rows = engine.published<std::vector<Row>>();
        const QSignalBlocker notTheUser(table);
        table->setRowCount(rows ? static_cast<int>(rows->size()) : 0);
        for (int i = 0; i < table->rowCount(); ++i) {
            const Row& row = rows->at(static_cast<std::size_t>(i));
            const QStringList cells{QString::fromStdString(row.name), QString::number(row.position.x, 'f', 2),
                                    QString::number(row.position.y, 'f', 2)};
            for (int column = 0; column < cells.size(); ++column) {
                if (!table->item(i, column))
                    table->setItem(i, column, new QTableWidgetItem);
                table->item(i, column)->setText(cells[column]);
                if (column > 0)
                    table->item(i, column)->setFlags(Qt::ItemIsEnabled);
            }
        }
    }
};
