#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tickwork {

/// Asks where, then calls `save`. If that throws a UserError, it says why and asks again.
void askAndSave(QWidget& parent, const QString& title, const QString& suggestedName, const QString& filter,
                const std::function<void(const QString&)>& save);

} // namespace tickwork
