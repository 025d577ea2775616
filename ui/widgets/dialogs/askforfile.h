#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace tickwork {

/// Where file dialogs start: the folder of the last file that was opened or saved.
QString& lastFolder();

/// Empty if the user cancels.
QString askToOpen(QWidget& parent, const QString& title, const QString& filter = {});
QStringList askToOpenSeveral(QWidget& parent, const QString& title);

/// Asks where, then calls `save`. If that throws a UserError, it says why and asks again.
void askAndSave(QWidget& parent, const QString& title, const QString& suggestedName, const QString& filter,
                const std::function<void(const QString&)>& save);

} // namespace tickwork
