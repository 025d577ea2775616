#pragma once

#include <QString>

#include <algorithm>

namespace tickwork {

/// A cell that a spreadsheet reads as this text.
inline QByteArray csvText(QString text)
{
    // A spreadsheet would run a cell that starts like a formula.
    if (!text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    if (std::any_of(text.begin(), text.end(), [](QChar c) { return QStringLiteral(",;\"\t\r\n").contains(c); }))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

} // namespace tickwork
