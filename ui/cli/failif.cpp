#include "failif.h"

#include "values.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tickwork {

namespace {

void collectNumbers(const QJsonObject& object, const QString& prefix, QMap<QString, double>& numbers)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QJsonValue value = entry.value();
        const QString key = prefix + entry.key();
        if (value.isObject())
            collectNumbers(value.toObject(), key + '.', numbers);
        else if (value.isArray())
            numbers[key] = static_cast<double>(value.toArray().size());
        else if (value.isBool() || value.isDouble())
            numbers[key] = value.toVariant().toDouble();
        else if (value.isNull())
            numbers[key] = NAN;
    }
}

} // namespace

FailIf::FailIf(const QString& condition) : m_condition(condition)
{
    const auto parts = QRegularExpression(R"(^\s*([\w.]+)\s*(<=|>=|==|!=|<|>|=)(.+)$)").match(condition);
    if (!parts.hasMatch())
        throw UsageError(
            tr("--fail-if: \"%1\" is not KEY<VALUE; the comparisons are <, <=, >, >=, == and !=").arg(condition));
    m_key = parts.captured(1).toLower();
    m_comparison = parts.captured(2);
    const QString limit = parts.captured(3);
    m_limit = Values::from("--fail-if", [&] {
        return Values::isOneOf(limit, {"true", "false"}) ? (Values::toggle(limit) ? 1 : 0)
                                                         : Values::number(limit, 0, 1e12, "ms|fps");
    });
}

std::optional<QString> FailIf::failure(const QJsonObject& figures) const
{
    QMap<QString, double> numbers;
    collectNumbers(figures, {}, numbers);
    for (QString key = m_key; !key.isEmpty(); key = key.section('.', 0, -2)) {
        if (std::isnan(numbers.value(key)))
            return tr("Failed %1: this log does not tell %2.").arg(m_condition, key);
    }
    if (!numbers.contains(m_key))
        throw UsageError(
            tr("--fail-if: there is no figure \"%1\"; there are: %2").arg(m_key, numbers.keys().join(", ")));
    const double value = numbers[m_key];
    const bool holds = m_comparison == "!=" ? value != m_limit
                                            : m_comparison.contains(value < m_limit   ? '<'
                                                                    : value > m_limit ? '>'
                                                                                      : '=');
    return holds ? std::optional(tr("Failed %1: it is %2.").arg(m_condition, Values::text(value))) : std::nullopt;
}

} // namespace tickwork
