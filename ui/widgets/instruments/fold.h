#pragma once

#include "savedsettings.h"

#include <QToolButton>

namespace tickwork {

/// A heading that shows and hides `content`, which starts hidden. Whether it is open is saved under `name`.
inline QToolButton* makeFold(const QString& name, const QString& title, QWidget* content, SavedSettings& saved)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(title);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({10, 10});
    const auto show = [button, content](bool open) {
        button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setHidden(!open);
    };
    show(saved.text(name) == "open");
    QObject::connect(button, &QToolButton::clicked, content, [=, &saved] {
        show(content->isHidden());
        saved.saveText(name, content->isHidden() ? "closed" : "open");
    });
    return button;
}

} // namespace tickwork
