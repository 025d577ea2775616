#include "storedvaluemerger.h"

#include <QDateTime>
#include <QSettings>

namespace tickwork {

QString StoredValueMerger::write(QSettings& file, const QString& key, const QString& value)
{
    const double number = value.toDouble();
    const bool isRising = number >= std::exchange(m_own[key], value).toDouble();
    const QString found = file.value(key).toStringList().join(',');
    const bool meetsOther = !found.isEmpty() && found != m_seen.value(key) && found != value;
    const bool staysInForce = !meetsOther || isRising == (number > found.toDouble());
    if (staysInForce)
        file.setValue(key, m_seen[key] = value);
    if (!meetsOther)
        return {};

    if (m_stamp.isEmpty())
        m_stamp = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") +
                  QString::number(QCoreApplication::applicationPid());
    file.setValue((staysInForce ? "replaced-" : "unused-") + m_stamp + '-' + key, staysInForce ? found : value);
    if (m_told.contains(key))
        return {};
    m_told << key;
    return tr("Another run has stored %1 as %2, and this one as %3. %4 is used, and the other value is also "
              "kept "
              "in %5.")
        .arg(key.section('/', 1), found, value, staysInForce ? value : found, file.fileName());
}

} // namespace tickwork
