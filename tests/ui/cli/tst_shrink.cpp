// The worker processes of `explore` and `shrink`. These tests are quick enough to run under AddressSanitizer too.
#include "program.h"

#include <QJsonArray>

using namespace testing;

class ShrinkTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_found = m_folder.filePath("found.twreplay");

    QJsonObject explore(const QString& line, const QString& program = PLANTED) const
    {
        Program search(words("explore --json " + line) << "--output" << m_found, noDisplay, program);
        const int status = search.finish();
        if (status != 1)
            qWarning().noquote() << status << search.errors;
        return status == 1 ? QJsonDocument::fromJson(search.output).object() : QJsonObject();
    }

private Q_SLOTS:
    void oneBugIsNotSwappedForAnother_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("off") << "exception";
        QTest::newRow("on") << "crash";
    }
    void oneBugIsNotSwappedForAnother()
    {
        QFETCH(QString, kind);
        const QString whole = m_folder.filePath("whole.twreplay");
        Program(words("--defaults --headless --game two-bugs --ups 100 --max-lag off --record")
                    << whole << "--param" << QString("aborts=") + QTest::currentDataTag(),
                {"PLAYER_KEYS=P P P P Space P Space Space"}, PLANTED)
            .finish();
        const QJsonObject result = Program({"shrink", "--json", whole, m_found}, noDisplay, PLANTED).json();
        QCOMPARE(result["kind"], kind);
        // One Space alone would fail in the other place.
        QCOMPARE(result["inputs"].toArray().size(), 6);
    }

    void aCrashInCleanupIsFoundAndShrunk()
    {
        const QJsonObject result = explore("--game untidy --jobs 1");
        VERIFY_CONTAINS(result["cause"].toString(), "crashes in cleanup()");
        QCOMPARE(result["inputs"].toArray().size(), 3);
        QVERIFY(result["tick"].toInt() <= 3);
    }

    void aGameWithAddressSanitizerIsSearched()
    {
#ifdef Q_OS_WIN
        QSKIP("MinGW has no AddressSanitizer.");
#endif
        const QJsonObject result = explore({}, QFileInfo(PLANTED).dir().filePath("sanitized"));
        VERIFY_CONTAINS(result["cause"].toString(), "crashes in update()");
        VERIFY_CONTAINS(result["cause"].toString(), "AddressSanitizer: heap-buffer-overflow");
        QCOMPARE(result["inputs"].toArray().size(), 3);
        QCOMPARE(result["deterministic"], true);
    }
};

TEST_CLASS("shrink", ShrinkTest)
#include "tst_shrink.moc"
