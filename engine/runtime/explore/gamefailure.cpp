#include "gamefailure.h"

#include <QRegularExpression>

namespace tickwork {

bool GameFailure::isLike(const GameFailure& other) const
{
    const auto gist = [this](QString text) {
        static const QRegularExpression number("-?[0-9][0-9a-fx.]*");
        return kind == TaskStatus::Exception ? text.remove(number) : kind == TaskStatus::Leak ? QString() : text;
    };
    return kind == other.kind && call == other.call && stackHash == other.stackHash &&
           gist(detail) == gist(other.detail);
}

QString GameFailure::kindName() const
{
    const QStringList names{"exception", "crash", "hang", "nan", "condition", "exit", "leak"};
    return names.value(static_cast<int>(kind) - static_cast<int>(TaskStatus::Exception));
}

QString GameFailure::text() const
{
    const QString at = QString::number(tick);
    switch (kind) {
    case TaskStatus::Exception:
        return tr("The game throws in %1 at tick %2: %3").arg(call, at, detail);
    case TaskStatus::Crash:
        return (call.isEmpty() ? tr("The game crashes after tick %1.").arg(at)
                               : tr("The game crashes in %1 at tick %2.").arg(call, at)) +
               (detail.isEmpty() ? QString() : ' ' + detail);
    case TaskStatus::Exit:
        return tr("The game calls exit(%1) in %2 at tick %3, which is not safe on the loop thread. Use Tick::quit.")
            .arg(detail, call, at);
    case TaskStatus::Hang:
        return tr("The game hangs in %1 at tick %2.").arg(call, at);
    case TaskStatus::NotANumber:
        return detail.isEmpty() ? tr("At tick %1 the scene has a value that is huge or not a number.").arg(at)
                                : tr("At tick %1 the watched value \"%2\" is not a number.").arg(at, detail);
    case TaskStatus::Condition:
        return tr("At tick %1 the game meets the condition %2.").arg(at, detail);
    case TaskStatus::Leak:
        return detail.isEmpty()
                   ? tr("The game leaks memory, or grows without end: by tick %1 it has taken all that a search may.")
                         .arg(at)
                   : tr("The game leaks memory: each run to tick %1 leaves about %2 bytes behind.").arg(at, detail);
    case TaskStatus::OutOfMemory:
        return tr("A process that ran the game took more than its share of memory.");
    case TaskStatus::Killed:
        return tr("A process that ran the game was killed from outside, perhaps for want of memory.");
    default:
        return tr("A second copy of this program could not run the game. %1").arg(detail).trimmed();
    }
}

} // namespace tickwork
