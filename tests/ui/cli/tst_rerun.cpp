#include "program.h"

#include <QImage>

using namespace testing;

/// The same inputs again: in a new build, with another value, and as a video.
class RerunTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_build = m_folder.filePath("game");
    QString m_replay = m_folder.filePath("run.twreplay");

    /// As a linker would: a new file in the old one's place. The letter changes what the game does.
    bool rebuild(char letter, qsizetype length = 1 << 30) const
    {
        QFile::remove(m_build);
        QFile file(m_build);
        return file.open(QIODevice::WriteOnly) && file.write(contentsOf(TROUBLED).left(length) + letter) > 0 &&
               file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    static QJsonObject reportOf(const QString& line, const QString& last)
    {
        return Program(words("--defaults --headless --speed max --report - " + line) << last, {}, TROUBLED).json();
    }

    static QString probe(const QString& video)
    {
        Program ffprobe(
            words("-v error -count_frames -show_entries stream=width,height,r_frame_rate,nb_read_frames -of csv=p=0")
                << video,
            {}, "ffprobe");
        ffprobe.finish();
        return ffprobe.output.trimmed();
    }

private Q_SLOTS:
    void aBuildThatThrowsOrHangsDoesNotCostThePlace()
    {
        QVERIFY(rebuild('A'));
        Program program(words("--defaults --headless --watch --ups 100 --record") << m_replay, {}, m_build);
        QVERIFY(eventually([&] { return QFileInfo(m_replay).size() > 300; }));
        QVERIFY(rebuild('T') && program.says("fails at tick 3. Your place at tick"));
        const QString place = QRegularExpression("place at tick (\\d+)").match(program.errors).captured(1);
        QVERIFY(program.says("this build is broken"));
        QVERIFY(rebuild('H'));
        eventually([] { return false; }, 500);
        QVERIFY(rebuild('A') && program.says("goes on at tick " + place + '.'));
        QVERIFY(rebuild('H'));
        eventually([] { return false; }, 500);
        program.terminate();
        QVERIFY(program.waitForFinished(15'000));
        QCOMPARE(program.exitCode(), 0);
    }

    void aRunGoesOnInEachNewBuild()
    {
        QVERIFY(rebuild('A') && reportOf("--ticks 40 --record", m_replay)["ticks"] == 40);
        const QString picture = m_folder.filePath("end.png");
        Program watch(words("replay --defaults --watch --no-docks --size 222x111 --seek 30 --screenshot")
                          << picture << m_replay,
                      {"TMPDIR=" + m_folder.path()}, m_build);
        const auto hasArrived = [&] {
            const QStringList folders = QDir(m_folder.path()).entryList({"tickwork-watch*"});
            return !folders.isEmpty() && QFileInfo::exists(m_folder.filePath(folders.front() + "/0.flag"));
        };
        QVERIFY(eventually(hasArrived) && rebuild('A'));
        QVERIFY(watch.says("at tick 30. It gives the same scenes"));

        QVERIFY(rebuild('B', 200'000));
        QVERIFY(!eventually([&] { return watch.readAllStandardError().contains("The run is safe"); }, 500));
        QVERIFY(rebuild('C'));
        QVERIFY(watch.says("at tick 5"));
        QVERIFY(watch.says("next build"));
        QVERIFY(rebuild('B'));
        QVERIFY(watch.says("at tick 30. It differs from the last from tick 10."));
        watch.terminate();
        QCOMPARE(watch.finish(), 0);
        QCOMPARE(QImage(picture).size(), QSize(222, 111));

        Program check({"verify", m_replay}, {}, m_build);
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.errors, "Another build of the program recorded this");
        QVERIFY(!check.errors.contains("hidden state"));
    }

    void aLiveRunStaysLiveAndRecordedAcrossBuilds()
    {
        const QString path = m_folder.filePath("live.twreplay");
        QVERIFY(rebuild('A'));
        Program watch(words("--defaults --watch --headless --ups 100 --record") << path, {}, m_build);
        QVERIFY(eventually([&] { return QFileInfo(path).size() > 400; }) && rebuild('B'));
        QVERIFY(watch.says("from tick 10."));
        QVERIFY(eventually([&, size = QFileInfo(path).size()] { return QFileInfo(path).size() > size + 400; }));
        watch.terminate();
        QVERIFY(watch.finish() == 0 && Program({"verify", path}, {}, m_build).finish() == 0);
    }

    void aReplayRunsAgainWithAnotherValue()
    {
        const QJsonValue original = reportOf("--ticks 40 --record", m_replay)["scene_hash"];
        const QByteArray bytes = contentsOf(m_replay);
        const QJsonValue steeper = reportOf("--ticks 40 --param", "climb=3")["scene_hash"];
        const QString other = m_folder.filePath("other.twreplay");
        QVERIFY(steeper != original);
        QCOMPARE(reportOf("--seek 10 --param climb=3 --record " + other, m_replay)["scene_hash"], steeper);
        QCOMPARE(Program({"verify", other}, {}, TROUBLED).finish(), 0);
        QCOMPARE(contentsOf(m_replay), bytes);
        QCOMPARE(reportOf("--seek 40", m_replay)["scene_hash"], original);
        QCOMPARE(reportOf("--seek 25 --take-over --ticks 60", m_replay)["scene_hash"],
                 reportOf("--ticks", "60")["scene_hash"]);
        for (const char* wrong : {"--seek=41", "--param=nothing=1"})
            QCOMPARE(Program({"replay", "--headless", wrong, m_replay}, {}, TROUBLED).finish(), 2);
    }

    void aVideoIsBlendedInVirtualTime()
    {
        reportOf("--game bar --ups 10 --ticks 20 --record", m_replay);
        const QString folder = m_folder.filePath("frames");
        const QStringList render = words("render --fps 40 --size 100x100 --from 5 --to 10") << m_replay << folder;
        QCOMPARE(Program(render, {}, TROUBLED).finish(), 0);
        const QFileInfoList frames = QDir(folder).entryInfoList(QDir::Files);
        QCOMPARE(frames.size(), 20);
        for (int i = 0; i < frames.size(); ++i) {
            const QImage frame(frames[i].filePath());
            QVERIFY(qGray(frame.pixel(19 + i, 50)) == 255 && qGray(frame.pixel(20 + i, 50)) == 0);
            QVERIFY(qGray(frame.pixel(5, 8)) > 200);
        }
        QCOMPARE(Program(render, {}, TROUBLED).finish(), 1);
    }

    void aVideoCanGoWithoutInterpolationOrBeSplit()
    {
        const auto edges = [&](const QString& options, int left) {
            const QTemporaryDir folder;
            Program(words("render --fps 40 --from 5 --to 7 " + options) << m_replay << folder.filePath("f"), {},
                    TROUBLED)
                .finish();
            QList<int> found;
            for (const QFileInfo& file : QDir(folder.filePath("f")).entryInfoList(QDir::Files)) {
                const QImage frame(file.filePath());
                int x = 0;
                while (x < 100 && qGray(frame.pixel(left + x, 50)) == 255)
                    ++x;
                found << x;
            }
            return found;
        };
        const QList stepped{20, 20, 20, 20, 24, 24, 24, 24};
        const QList tickBehind{20, 20, 20, 20, 20, 21, 22, 23};
        QCOMPARE(edges("--size 100x100 --interpolation off", 0), stepped);
        QCOMPARE(edges("--size 202x100 --split interpolation", 0), stepped);
        QCOMPARE(edges("--size 202x100 --split interpolation", 102), tickBehind);
        QCOMPARE(edges("--size 202x100 --split prediction", 0), tickBehind);
        QCOMPARE(edges("--size 202x100 --split prediction", 102), (QList{20, 21, 22, 23, 24, 25, 26, 27}));
    }

    void ffmpegMakesMp4AndGif()
    {
        for (const auto& [name, options, expected] :
             {std::tuple("a b.mp4", "--fps 30000/1001 --size 101x64", "102,64,30000/1001,60"),
              {"-a.gif", "--fps 25 --size 64x64", "64,64,25/1,50"}}) {
            QCOMPARE(Program(words(QString("render ") + options) << m_replay << m_folder.filePath(name), {}, TROUBLED)
                         .finish(),
                     0);
            QCOMPARE(probe(m_folder.filePath(name)), expected);
        }
        Program without({"render", m_replay, m_folder.filePath("none.mp4")}, {"PATH=/proc/none"}, TROUBLED);
        QCOMPARE(without.finish(), 1);
        VERIFY_CONTAINS(without.errors, "ffmpeg");
        QCOMPARE(Program({"render", m_replay, m_folder.filePath("a.avi")}, {}, TROUBLED).finish(), 2);
    }

    void aCancelledVideoLeavesNothing()
    {
        const QTemporaryDir folder;
        Program render(words("render --fps 1000 --size 1500x1500") << m_replay << folder.filePath("long.mp4"), {},
                       TROUBLED);
        QVERIFY(eventually([&] { return !QDir(folder.path()).isEmpty(); }));
        render.terminate();
        QCOMPARE(render.finish(), 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

TEST_CLASS("rerun", RerunTest)
#include "tst_rerun.moc"
