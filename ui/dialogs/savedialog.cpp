#include "savedialog.h"

#include "usererror.h"

#include <QFileDialog>
#include <QMessageBox>

namespace tickwork {

void askAndSave(QWidget& parent, const QString& title, const QString& suggestedName, const QString& filter,
                const std::function<void(const QString&)>& save)
{
    QFileDialog dialog(&parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    while (dialog.exec() == QDialog::Accepted) {
        try {
            save(dialog.selectedFiles().constFirst());
            return;
        } catch (const UserError& error) {
            QMessageBox box(QMessageBox::Warning, title, error.message(), QMessageBox::Ok, &parent);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    }
}

} // namespace tickwork
