#include "logs.h"
#include "tracewriter.h"

#include <QStringEncoder>

using namespace tickwork;
using namespace testing;

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void realLogsGiveTheRightFigures_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QList<double>>("expected");
        QTest::newRow("presentmon_current_case5")
            << "PresentMon" << QList<double>{258, 88.886, 12.142, 82.428, 82.400, 82.428};
        QTest::newRow("presentmon_v1metrics_case5")
            << "PresentMon" << QList<double>{259, 88.893, 12.142, 82.428, 82.400, 82.428};
        QTest::newRow("presentmon_v2metrics_case5")
            << "PresentMon" << QList<double>{258, 88.886, 12.165, 82.703, 82.531, 82.703};
        QTest::newRow("presentmon_2.0.0_case0")
            << "PresentMon" << QList<double>{18, 65.784, 16.751, 59.699, 59.699, 59.699};
        QTest::newRow("presentmon_legacy_farcry")
            << "PresentMon" << QList<double>{1171, 76.757, 80.095, 59.421, 29.488, 12.542};
        QTest::newRow("ocat_metro") << "OCAT" << QList<double>{2502, 98.557, 17.945, 79.026, 73.923, 78.125};
        QTest::newRow("capframex_re2_first3000")
            << "CapFrameX" << QList<double>{3000, 286.434, 4.453, 259.403, 252.012, 259.269};
        QTest::newRow("mangohud_0.6.8_microseconds")
            << "MangoHud" << QList<double>{220, 75.923, 63.019, 57.326, 30.554, 15.868};
    }
    void realLogsGiveTheRightFigures()
    {
        QFETCH(QString, source);
        QFETCH(QList<double>, expected);
        const QString name = QTest::currentDataTag();
        const QString path = TESTS_FOLDER "/../../shared/captures/" + name + ".csv";
        if (!QFile::exists(path))
            QSKIP("The public captures are not beside the checkout, in shared/captures.");
        const Log log = Log::open(path);
        QCOMPARE(log.source, source);
        const FrameFigures figures = frameFigures(log.find(name.contains("2.0.0") ? "10792" : "")->trace.frames);
        const QList<double> found{
            static_cast<double>(figures.frames), figures.averageFps,        toMs(figures.max),
            figures.onePercent.byRank,           figures.onePercent.byMean, figures.onePercent.byTime};
        for (qsizetype i = 0; i < found.size(); ++i)
            QVERIFY(near(found[i], expected[i], 0.00051));
        if (name.contains("farcry"))
            QCOMPARE(figures.stutters, (std::vector<std::size_t>{98, 100, 101}));
        QCOMPARE(log.hardware.parts().contains(Hardware::Cpu), source != "PresentMon");
    }

    void aSpreadsheetChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto clean = [] {
            return QByteArray("Application,MsBetweenPresents,Dropped\ngame,16.5,0\ngame,NA,0\ngame,1200.25,0\n");
        };
        QTest::newRow("clean") << clean();
        QTest::newRow("semicolons and decimal commas")
            << clean().replace(',', ';').replace('.', ',').replace("1200", "1.200");
        QTest::newRow("tabs and CRLF") << clean().replace(',', '\t').replace("\n", "\r\n");
        QTest::newRow("quoted decimal commas")
            << clean().replace("16.5", "\"16,5\"").replace("1200.25", "\"1 200,25\"");
        QTest::newRow("BOM and capitals") << "\xef\xbb\xbf" + clean().toUpper();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(clean())));
        QTest::newRow("titles and empty rows") << "sep=,\nFrame time,,\n\n" + clean().replace("\n", "\n,,\n\n");
        QTest::newRow("a title like a header") << "Frame time, Metro, run 1, high\n" + clean();
        QTest::newRow("such a title over a number") << "Frametime;Run 1\n2024\n" + clean().replace(',', ';');
        QTest::newRow("a note beside a row") << clean().replace("16.5,0", "16.5,0,door opens");
        QTest::newRow("padding") << clean().replace(",", " ,  ");
        QTest::newRow("cut after the frame time") << clean().chopped(2);
        QTest::newRow("cut inside the frame time") << clean().replace("game,NA,0\n", "") + "game,1";
    }
    void aSpreadsheetChangesNothing()
    {
        QFETCH(QByteArray, bytes);
        const Log log = readBytes(bytes);
        QCOMPARE(intervalsOf(log), (std::vector<Nanos>{16500us, 1'200'250us}));
        QCOMPARE(log.skippedRows, 1);
    }

    void rowsThatStraddlePartsAreWhole()
    {
        const Log log = readBytes("Application,MsBetweenPresents,Note\n" +
                                  QByteArray("遊び😀,12.25,\"some\nmore text\"\n").repeated(200'000));
        QCOMPARE(log.streams.size(), 1);
        QVERIFY(intervalsOf(log) == std::vector<Nanos>(200'000, 12'250us));
    }

    void mangoHudsUnitsAndSamplesAreToldApart()
    {
        const auto log = [](const char* frameTime, qint64 stepNs) {
            QByteArray bytes = "v1\n0.7.0\n---SYSTEM INFO---\nos,cpuscheduler\nLinux,x\nfps,frametime,elapsed\n";
            for (int row = 1; row <= 5; ++row)
                bytes += "100," + QByteArray(frameTime) + ',' + QByteArray::number(row * stepNs) + '\n';
            return readBytes(bytes);
        };
        QCOMPARE(intervalsOf(log("10", 10'000'000)), std::vector<Nanos>(5, 10ms));
        QCOMPARE(intervalsOf(log("10000", 10'000'000)), std::vector<Nanos>(5, 10ms));
        QCOMPARE(intervalsOf(readBytes("fps,frametime\n100,10000\n#N/A,20000\n")), (std::vector<Nanos>{10ms, 20ms}));
        QCOMPARE(intervalsOf(readBytes("fps,frametime\n,10000\n50,20000\n")), (std::vector<Nanos>{10ms, 20ms}));
        QVERIFY(!log("10", 10'000'000).streams[0].trace.sampled);
        QVERIFY(log("10", 5'000'000).streams[0].trace.sampled);
        QCOMPARE(findingsOf(log("10", 100'000'000).streams[0].trace).at(0).kind, Finding::Kind::Samples);
    }

    void whatCannotBeReadNamesTheCause()
    {
        const auto errorFor = [](const QByteArray& bytes) { return errorOf([&] { readBytes(bytes); }); };
        VERIFY_CONTAINS(errorFor("My run\nName;Score;Date\na;1;2\n"), "Its columns are: Name, Score, Date");
        VERIFY_CONTAINS(errorFor("Application,MsBetweenPresents\ngame,16,5\n"), "decimal commas");
        VERIFY_CONTAINS(errorFor("Application,MsBetweenPresents\ngame,-1\ngame,nan\n"), "none of its 2 rows");
        VERIFY_CONTAINS(errorFor(""), "empty");
        VERIFY_CONTAINS(errorFor("\"Application,FrameTime\"\n\"a,5\"\n"), "one quoted cell");
        VERIFY_CONTAINS(errorFor(QByteArray("PK\3\4\0\0", 6)), "not a text file");
        VERIFY_CONTAINS(errorFor(QByteArray(3 << 20, 'x')), "limit of 1048576 characters");
        VERIFY_CONTAINS(errorFor("Application,FrameTime\n\"" + QByteArray(3 << 20, 'x')),
                        "limit of 1048576 characters");
        VERIFY_CONTAINS(errorFor("Application,FrameTime\na,5\n\"a,5\na,5\na,5\n"), "quote in row 2 is never closed");
        VERIFY_CONTAINS(errorFor("0,16448\n1,16875\n2,16825\n3,16520\n4,16664\n"), "columns have no names");
        VERIFY_CONTAINS(errorFor("{\"traceEvents\":[]}"), "not a CapFrameX record");
        VERIFY_CONTAINS(errorFor("{\"Runs\":[{\"CaptureData\":{\"MsBetweenPresents\":[1,2"), "cut short");
        VERIFY_CONTAINS(errorFor("{\"Runs\":" + QByteArray(100'000, '[') + "1]"), "damaged at byte");
        VERIFY_CONTAINS(errorFor("00, x, Hardware monitoring log v1.6\n02, x, GPU usage\n80, x, 5\n"),
                        "no Framerate column");
        VERIFY_CONTAINS(errorFor("02, 1:00:00, GPU usage, Framerate\n80, 1:00:00, 99,5, 60,0\n"), "decimal commas");
        VERIFY_CONTAINS(errorFor("FrameTime\n" + QByteArray("1\n").repeated(25'000'000)), "limit of 20000000 rows");
    }

    void namesStayTextThroughOurOwnCsv()
    {
        Trace trace;
        trace.frames = {{WallTime{1s}, 5ms}};
        trace.details.emplace_back();
        trace.animationErrors.emplace_back();
        const QString name = "=SUM(1,\"<b>\")\x1b日本語";
        TraceWriter writer(TraceWriter::Format::Csv);
        const QByteArray csv = writer.begin() + writer.add(trace, name);
        QVERIFY(csv.contains("\n\"'=SUM"));
        const Log log = readBytes(csv);
        QCOMPARE(log.source, "Tickwork");
        QCOMPARE(log.streams[0].process, name);
        VERIFY_CONTAINS(log.streams[0].title(), "\\x1b日本語");
    }

    void twoSwapChainsOfOneProcessCanBeToldApart()
    {
        const Log log =
            readBytes("Application,ProcessID,SwapChainAddress,FrameTime\na,1,0xA,5\na,1,0xB,7\nb,2,0xC,9\n");
        QCOMPARE(log.find("0xb")->title(), "a (1, swap chain 0xB)");
        QCOMPARE(log.find("b")->title(), "b (2)");
    }

    void longFramesThatAreNoFindingAreAccountedFor()
    {
        const Log log =
            readBytes("FrameTime\n63\n" + QByteArray("3\n").repeated(40) + QByteArray("16.7\n").repeated(90));
        const Trace& trace = log.streams.front().trace;
        QVERIFY(findingsOf(trace).empty());
        const FrameFigures figures = frameFigures(trace.frames);
        QVERIFY(!figures.stutters.empty() && figures.hitches.empty());
        VERIFY_CONTAINS(warningsOf(log), "first frame took 63.0 ms");
    }
};

TEST_CLASS("reading", ReadingTest)
#include "tst_reading.moc"
