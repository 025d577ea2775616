#pragma once

#include <QLabel>
#include <QRegularExpression>
#include <QTextDocument>

namespace tickwork {

/// Qt guesses whether a string is markup. These three keep it text, whoever wrote it.
inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

inline QLabel* plainLabel(const QString& text = {})
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

inline QString plainMenuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

/// A label without the mark of its access key: "&File" in English, and "ファイル(&F)" in Japanese.
inline QString withoutMnemonic(QString label)
{
    return label.remove(QRegularExpression(R"(\(&\w\)|&(?!&))"));
}

} // namespace tickwork
