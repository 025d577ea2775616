#include "look.h"

#include "usererror.h"

namespace tickwork {

QString Look::nameOf(Split split)
{
    return QStringList{"none", "interpolation", "prediction"}.at(static_cast<int>(split));
}

Split Look::splitNamed(const QString& name)
{
    for (const Split each : {Split::None, Split::Interpolation, Split::Prediction}) {
        if (name.trimmed().compare(nameOf(each), Qt::CaseInsensitive) == 0)
            return each;
    }
    throw UsageError(tr("\"%1\" is not interpolation or prediction").arg(name));
}

QString Look::leftLabel() const
{
    if (split == Split::Interpolation)
        return tr("Without interpolation");
    return split == Split::Prediction ? tr("Without prediction") : QString();
}

QString Look::rightLabel() const
{
    if (split == Split::Interpolation)
        return interpolates ? tr("With interpolation") : tr("Interpolation is off here too");
    if (split == Split::Prediction)
        return predicts ? tr("With prediction") : tr("Prediction is not in effect");
    return {};
}

} // namespace tickwork
