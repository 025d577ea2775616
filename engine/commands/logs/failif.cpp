#include "failif.h"

#include "values.h"

#include <QJsonArray>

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

FailIf::FailIf(const QString& condition)
    : m_condition(Values::from("--fail-if", [&] { return Condition(condition, "ms|fps"); }))
{
    if (m_condition.test.limit < 0)
        throw UsageError(tr("--fail-if: no figure of a log is negative, so \"%1\" checks nothing").arg(condition));
}

std::optional<QString> FailIf::failure(const QJsonObject& figures) const
{
    QMap<QString, double> numbers;
    collectNumbers(figures, {}, numbers);
    for (QString key = m_key; !key.isEmpty(); key = key.section('.', 0, -2)) {
        if (std::isnan(numbers.value(key)))
            return tr("Failed %1: this log does not tell %2.").arg(m_condition.text, key);
    }
    if (!numbers.contains(m_key))
        throw UsageError(
            tr("--fail-if: there is no figure \"%1\"; there are: %2").arg(m_key, numbers.keys().join(", ")));
    const double value = numbers[m_key];
    return m_condition.test.holdsFor(value)
               ? std::optional(tr("Failed %1: it is %2.").arg(m_condition.text, Values::text(value)))
               : std::nullopt;
}

} // namespace tickwork
