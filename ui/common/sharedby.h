#pragma once

#include "enginecontrol.h"

namespace tickwork {

/// The one object of this class that an engine's widgets share. It is made when it is first asked for, and must make
/// itself a child of `control`.
template <typename Shared>
Shared& sharedBy(EngineControl& control)
{
    auto* found = control.findChild<Shared*>(QString(), Qt::FindDirectChildrenOnly);
    return found ? *found : *new Shared(control);
}

} // namespace tickwork
