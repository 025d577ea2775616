#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <atomic>

/// Outside the namespace, as Qt requires. It keeps the translations from being dropped out of a static library.
static void initTickworkTranslations()
{
    Q_INIT_RESOURCE(tickwork_translations);
}

namespace tickwork {

namespace {

std::atomic<bool> isJapanese = false;

thread_local int englishScopes = 0;

class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override
    {
        return englishScopes > 0 ? QString() : QTranslator::translate(context, text, comment, count);
    }
};

} // namespace

QString Language::orOfSystem(const QString& code)
{
    if (const QString chosen = code.trimmed().toLower(); chosen == "en" || chosen == "ja")
        return chosen;
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Japanese || language == QLocale::English)
            return QLocale::languageToCode(language);
    }
    return QStringLiteral("en");
}

void Language::install(const QString& code)
{
    initTickworkTranslations();
    isJapanese = code == "ja";
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& path : {qtFolder + "/qtbase_" + code, ":/tickwork/tickwork_" + code}) {
        auto* translator = new Translator(QCoreApplication::instance());
        if (code != "en" && translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

QString Language::installed()
{
    return isJapanese ? "ja" : "en";
}

QString Language::ofGameText(const std::string& english)
{
    static const QRegularExpression number("[0-9]+");
    const QString text = QString::fromStdString(english);
    QStringList numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.captured();
    const QStringList words = text.split(number);
    QString pattern = words.front();
    for (qsizetype i = 1; i < words.size(); ++i)
        pattern += '%' + QString::number(i) + words[i];

    QString translated = QCoreApplication::translate("games", pattern.toUtf8().constData());
    if (translated == pattern || pattern.contains(QChar::Null))
        return text;
    for (const QString& each : numbers)
        translated = translated.arg(each);
    return translated;
}

Language::English::English()
{
    ++englishScopes;
}

Language::English::~English()
{
    --englishScopes;
}

} // namespace tickwork
