#include "program.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QXmlStreamReader>

using namespace testing;

class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString said(const QString& line, const QStringList& variables = {})
    {
        Program program(words(line), variables + noDisplay);
        program.finish();
        return QString::fromUtf8(program.output) + program.errors;
    }

private Q_SLOTS:
    void everyCommandFollowsTheOptionOrElseTheSystem()
    {
        const QStringList japanese{"LANGUAGE", "LC_ALL=ja_JP.UTF-8"};
        for (const QString& command : QStringList{"", "games", "replay", "verify", "analyze", "measure", "simulate"}) {
            VERIFY_CONTAINS(said(command + " --help --language ja"), "使い方");
            VERIFY_CONTAINS(said(command + " --help", japanese), "使い方");
            VERIFY_CONTAINS(said("--language=EN " + command + " --help", japanese), "Usage");
        }
        VERIFY_CONTAINS(said("--language ja games"), "キューブの数");
        VERIFY_CONTAINS(said("--language ja --ups 0"), "「0」は使えません");
        VERIFY_CONTAINS(said("--language ja --defaults"), "使えるディスプレイがありません");
        QCOMPARE(Program(words("--language fr")).finish(), 2);
    }

    void helpFitsATerminalInBothLanguages()
    {
        for (const char* line :
             {"--help --language ja", "render --help --language ja", "analyze --help --language ja", "--help"}) {
            for (const QString& row : said(line).split('\n'))
                QVERIFY2(row.size() + row.count(QRegularExpression("[\\x{3000}-\\x{ffff}]")) < 80, qPrintable(row));
        }
    }

    void whatProgramsReadIsTheSameInBothLanguages()
    {
        QFile log(m_folder.filePath("hitch.csv"));
        QVERIFY(log.open(QIODevice::WriteOnly));
        log.write("MsBetweenPresents\n" + QByteArray("10\n").repeated(99) + "90\n" + QByteArray("10\n").repeated(99));
        log.close();
        VERIFY_CONTAINS(said("analyze --language ja --json " + log.fileName()), "One hitch");
        for (const QString& line :
             {"analyze --json " + log.fileName(), QString("simulate --json --ups 60 --tick-cost 20")})
            QCOMPARE(said(line + " --language ja"), said(line + " --language en"));

        for (const char* game : {"breakout", "model"}) {
            const QString replay = m_folder.filePath(game);
            QCOMPARE(
                Program(
                    words(QString("--language ja --defaults --headless --speed max --ticks 50 --game %1 --record %2")
                              .arg(game, replay)))
                    .finish(),
                0);
            VERIFY_CONTAINS(said("verify --language en " + replay), "The run reproduces");
        }
    }

    void fullWidthDigitsAreNumbers()
    {
        const QJsonObject report =
            Program(words("--defaults --headless --speed ｍａｘ --ticks １２ --report -")).json();
        QCOMPARE(report["ticks"].toInt(), 12);
    }

    void theLastGameComesBackUnlessAnotherIsMeant()
    {
        QFile saved(m_folder.filePath("Tickwork/tickwork.ini"));
        QVERIFY(QDir(m_folder.path()).mkdir("Tickwork") && saved.open(QIODevice::WriteOnly));
        saved.write("[window]\ngame=dummy\n");
        saved.close();
        const auto gameOf = [&](const QString& options) {
            return Program(words("--ticks 1 --report - " + options), {"XDG_CONFIG_HOME=" + m_folder.path()})
                .json()["game"]
                .toString();
        };
        QCOMPARE(gameOf(""), "dummy");
        QCOMPARE(gameOf("--param count=5"), "cubes");
        QCOMPARE(gameOf("--headless"), "cubes");
    }

    void theLanguageOfTheMenuHoldsUnlessAnOptionSaysOtherwise()
    {
        const QTemporaryDir home;
        QSettings(home.filePath("Tickwork/tickwork.ini"), QSettings::IniFormat).setValue("window/language", "JA");
        const auto isJapanese = [&](const QString& options) {
            Program program(words("--ups many " + options), {"XDG_CONFIG_HOME=" + home.path()});
            return program.finish() == 2 && program.errors.contains(QRegularExpression("[ぁ-ん]"));
        };
        QVERIFY(isJapanese("--headless"));
        QVERIFY(!isJapanese("--language en"));
        QVERIFY(!isJapanese("--defaults"));
    }

    void everyTranslationHasItsSourcesPlaceholders()
    {
        const auto placeholders = [](const QString& text) {
            QSet<QString> found;
            for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d+)").globalMatch(text))
                found << match.captured();
            return found;
        };
        QXmlStreamReader xml(contentsOf(TESTS_FOLDER "/../resources/translations/tickwork_ja.ts"));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() && placeholders(translation) == placeholders(source),
                         qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 700);
    }
};

TEST_CLASS("language", LanguageTest)
#include "tst_language.moc"
