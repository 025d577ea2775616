#include "condition.h"

#include "values.h"

#include <QRegularExpression>

namespace tickwork {

Condition::Condition(const QString& typed, const QString& unit) : text(typed)
{
    const auto parts = QRegularExpression(R"(^\s*([^<>=\s][^<>=]*?)\s*(<=|>=|==|!=|<|>|=)([^<>=]+)$)").match(typed);
    if (!parts.hasMatch())
        throw UsageError(tr("\"%1\" is not NAME<VALUE; the comparisons are <, <=, >, >=, == and !=").arg(typed));
    name = parts.captured(1);
    test.name = name.toStdString();
    const QString sign = parts.captured(2) == "!=" ? "<>" : parts.captured(2);
    test.ifLess = sign.contains('<');
    test.ifEqual = sign.contains('=');
    test.ifMore = sign.contains('>');
    const QString limit = parts.captured(3);
    test.limit = Values::isOneOf(limit, {"true", "false"}) ? (Values::toggle(limit) ? 1 : 0)
                                                           : Values::number(limit, -1e12, 1e12, unit);
}

QString Condition::neverWatched(const QStringList& others) const
{
    return tr("The game never watched a value named \"%1\".").arg(name) + listOf(others);
}

QString Condition::notWatchedYet(const QStringList& others) const
{
    return tr("The game has not watched a value named \"%1\" so far.").arg(name) + listOf(others);
}

QString Condition::listOf(const QStringList& watched)
{
    return watched.isEmpty() ? QString() : ' ' + tr("It watches: %1.").arg(watched.mid(0, 20).join(", "));
}

} // namespace tickwork
