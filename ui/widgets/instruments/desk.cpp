#include "desk.h"

namespace tickwork {

Desk::Desk(GameEngine& engine, SavedSettings* saved)
    : QObject(&EnginePorts::of(engine)), m_saved(saved ? *saved : m_unsaved), m_feed(engine), m_editor(engine, m_saved)
{
    connect(&m_feed.ports(), &EnginePorts::closing, this, &Desk::closing);
    if (isOfHost())
        connect(&m_editor, &SettingEditor::refused, &m_feed.ports(), &EnginePorts::warn);
}

Desk::~Desk()
{
    Q_EMIT closing();
}

Desk& Desk::of(GameEngine& engine)
{
    auto* desk = EnginePorts::of(engine).findChild<Desk*>(QString(), Qt::FindDirectChildrenOnly);
    return desk ? *desk : *new Desk(engine, nullptr);
}

} // namespace tickwork
