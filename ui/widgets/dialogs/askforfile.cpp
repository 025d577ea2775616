#include "askforfile.h"

#include "usererror.h"

#include <QFileDialog>
#include <QMessageBox>

namespace tickwork {

QString& lastFolder()
{
    static QString folder;
    return folder;
}

QString askToOpen(QWidget& parent, const QString& title, const QString& filter)
{
    QString path = QFileDialog::getOpenFileName(&parent, title, lastFolder(), filter);
    if (!path.isEmpty())
        lastFolder() = QFileInfo(path).absolutePath();
    return path;
}

QStringList askToOpenSeveral(QWidget& parent, const QString& title)
{
    QStringList paths = QFileDialog::getOpenFileNames(&parent, title, lastFolder());
    if (!paths.isEmpty())
        lastFolder() = QFileInfo(paths.front()).absolutePath();
    return paths;
}

void askAndSave(QWidget& parent, const QString& title, const QString& suggestedName, const QString& filter,
                const std::function<void(const QString&)>& save)
{
    QFileDialog dialog(&parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    while (dialog.exec() == QDialog::Accepted) {
        try {
            save(dialog.selectedFiles().constFirst());
            lastFolder() = QFileInfo(dialog.selectedFiles().constFirst()).absolutePath();
            return;
        } catch (const UserError& error) {
            QMessageBox box(QMessageBox::Warning, title, error.message(), QMessageBox::Ok, &parent);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    }
}

} // namespace tickwork
