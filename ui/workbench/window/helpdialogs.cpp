#include "helpdialogs.h"

#include "sizes.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tickwork {

void HelpDialogs::showKeys(QWidget& window)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Keys"));
    list->setHeaderLabels({tr("Key"), tr("What it does")});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto addRow = [list](const QString& keys, const QString& effect) {
        list->addTopLevelItem(new QTreeWidgetItem({keys, effect}));
    };
    addRow(tr("Drag, or Ctrl+arrows"), tr("Orbit the view"));
    addRow(tr("Wheel, or Ctrl+Page Up and Down"), tr("Zoom the view"));
    addRow(tr("Escape, in the view"), tr("Leave full screen, or close the window"));
    for (const QAction* action : window.actions()) {
        if (!action->shortcut().isEmpty())
            addRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }

    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys - Tickwork"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(QSize(520, 600).boundedTo(roomOnScreen(window)));
    dialog->open();
}

void HelpDialogs::showAbout(QWidget& window)
{
    QMessageBox::about(&window, tr("About Tickwork"),
                       tr("Tickwork %1, on Qt %2\n\nA fixed-timestep game loop that you can see, tune and embed. It "
                          "grows from chapter 2 of \"3D Game Development with LWJGL 3\" by Antonio Hernández Bejarano.")
                           .arg(TICKWORK_VERSION, qVersion()));
}

} // namespace tickwork
