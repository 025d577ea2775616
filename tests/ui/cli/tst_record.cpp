#include "program.h"

#include <QFileInfo>

using namespace testing;

class RecordTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aReplayEndsOnTheSameSceneWithOrWithoutAWindow()
    {
        const QString path = m_folder.filePath("a run.twreplay");
        const QJsonValue hash =
            Program(words("--defaults --headless --seed 5 --ups 200 --ticks 90 --report - --record") << path)
                .json()["scene_hash"];
        QCOMPARE(hash.toString().size(), 16);
        QCOMPARE(Program(words("replay --defaults --headless --speed max --report -") << path, noDisplay)
                     .json()["scene_hash"],
                 hash);
        QCOMPARE(Program(words("--defaults --no-docks --ticks 1000 --report -") << path).json()["scene_hash"], hash);
        QCOMPARE(Program({"verify", path}, noDisplay).finish(), 0);
        QCOMPARE(Program({"replay", path, "--record", path}).finish(), 2);

        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() - 40) && file.write("XXXX") == 4 &&
                file.flush());
        Program damaged({"verify", path});
        QCOMPARE(damaged.finish(), 1);
        VERIFY_CONTAINS(damaged.errors, "damaged from byte");
    }

    void aKilledRunOpens()
    {
        const QString path = m_folder.filePath("killed.twreplay");
        Program program(words("--defaults --headless --record") << path);
        QVERIFY(eventually([&] { return QFileInfo(path).size() > 200; }));
        program.kill();
        program.finish();
        Program check({"verify", path});
        QCOMPARE(check.finish(), 0);
        VERIFY_CONTAINS(check.errors, "cut short");
    }

    void aFullDiskStopsTheRecordingAndNotTheGame()
    {
        Program program(words("--defaults --headless --ticks 20 --report - --record /dev/full"));
        QCOMPARE(program.finish(), 1);
        VERIFY_CONTAINS(program.errors,
                        QRegularExpression("(No space left on device|Disk full)[.] The recording stops here"));
        QCOMPARE(QJsonDocument::fromJson(program.output)["ticks"], 20);
    }
};

TEST_CLASS("record", RecordTest)
#include "tst_record.moc"
