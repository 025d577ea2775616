#include "files.h"
#include "settingtable.h"
#include "testmain.h"
#include "values.h"

#include <QTemporaryDir>

using namespace tickwork;

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ratesReadAsPeopleTypeThem()
    {
        for (const char* text : {"59.94", "59,94", " 59.940 Hz ", "59.94fps", "5994/100", "5994 / 100 HZ"})
            QVERIFY2(Values::rate(text, 1, 10000) == Rate(2997, 50), text);
        QVERIFY(Values::rate("60000/1001", 1, 10000) == Rate(60000, 1001));
        for (const char* text : {"", "0", "-5", "10001", "0.5", "abc", "60/0", "nan", "inf", "1e99", "6 0"})
            VERIFY_CONTAINS(testing::errorOf([&] { Values::rate(text, 1, 10000); }), "from 1 to 10000");
        VERIFY_CONTAINS(testing::errorOf([] { Values::rate("1,000", 1, 10000); }), "could mean 1000 or 1.000");
        QVERIFY(Values::rate("23,976", 1, 10000) == Rate(23976, 1000));
    }

    void otherValuesDoToo()
    {
        for (const char* text : {"1000000", "1,000,000", "1 000 000", "1e6"})
            QCOMPARE(Values::integer(text, 0, 1'000'000), 1'000'000);
        VERIFY_CONTAINS(testing::errorOf([] { Values::integer("1.5", 0, 9); }), "whole number");
        QVERIFY(Values::cost("2..6") == (Cost{2ms, 6ms}));
        QVERIFY(Values::cost("0,5 - 1.5 ms") == (Cost{500us, 1500us}));
        VERIFY_CONTAINS(testing::errorOf([] { Values::cost("6..2"); }), "low to high");
        VERIFY_CONTAINS(testing::errorOf([] { Values::cost("-1"); }), "0 to 10000");
        QCOMPARE(Values::size("800 X 600"), QSize(800, 600));
        QVERIFY(!Values::toggle("OFF") && !Values::toggle("no") && Values::toggle("True"));
    }

    void everyChoiceReadsBackAsItWasWritten()
    {
        for (const Setting& setting : SettingTable::all()) {
            for (const QString& choice : setting.choices + QStringList{setting.write({})}) {
                LoopSettings settings;
                setting.read(choice, settings);
                QCOMPARE(setting.write(settings), choice);
                QVERIFY(SettingTable::inRange(settings) == settings);
            }
        }
    }

    void aFailedSaveKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("é 名.txt");
        Files::save(path, "old");
        const auto failMidway = [](QIODevice& file) {
            file.write("new");
            throw UserError("midway");
        };
        QCOMPARE(testing::errorOf([&] { Files::save(path, failMidway); }), "midway");
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "old");
        VERIFY_CONTAINS(testing::errorOf([] { Files::save("/dev/full", "x"); }), "Cannot write /dev/full");
    }
};

TEST_CLASS("values", ValuesTest)
#include "tst_values.moc"
