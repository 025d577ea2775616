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
    const QString sign = parts.captured(2) == "!=" ? "<>" : parts.captured(2);
    m_ifLess = sign.contains('<');
    m_ifEqual = sign.contains('=');
    m_ifMore = sign.contains('>');
    const QString limit = parts.captured(3);
    m_limit = Values::isOneOf(limit, {"true", "false"}) ? (Values::toggle(limit) ? 1 : 0)
                                                        : Values::number(limit, -1e12, 1e12, unit);
}

} // namespace tickwork
