#include "testmain.h"
#include "valuecurve.h"
#include "valuesearch.h"

#include <QBuffer>

using namespace tickwork;

/// The log and its readers, fed by hand.
class ValueLogTest : public QObject {
    Q_OBJECT

    using Wave = std::function<double(std::int64_t)>;
    static constexpr ValueLog::Limits small{.chunkBytes = 16 * sizeof(ValueLog::Cells), .summaryBytes = 64 << 10};

    /// The series are "x0", "x1" and so on, and all have the same values.
    static void fill(ValueLog& log, TickRange ticks, const Wave& wave, std::uint32_t series = 1,
                     ValueLog::Feed feed = {})
    {
        ValueBatch batch;
        for (std::uint32_t i = 0; i < series; ++i)
            batch.newSeries.push_back({"x" + std::to_string(i)});
        for (std::int64_t tick = ticks.first; tick <= ticks.last; ++tick) {
            for (std::uint32_t i = 0; i < series; ++i)
                batch.cells.push_back({i, false, wave(tick)});
            batch.rows.push_back({tick, static_cast<std::uint32_t>(batch.cells.size()), true});
            if (batch.isFull() || tick == ticks.last) {
                log.add(batch, feed);
                batch.clear();
            }
        }
    }
    static double ramp(std::int64_t tick) { return static_cast<double>(tick); }
    static Wave spikeAt(std::int64_t place, double height = 9)
    {
        return [=](std::int64_t tick) { return tick == place ? height : 0; };
    }
    static ValueCondition above(double limit) { return {.name = "x0", .limit = limit, .ifMore = true}; }

private Q_SLOTS:
    void aSpikeOfOneTickShowsAtEveryZoom_data()
    {
        QTest::addColumn<bool>("isHeld");
        QTest::newRow("from exact values") << true;
        QTest::newRow("from the summary alone") << false;
    }
    void aSpikeOfOneTickShowsAtEveryZoom()
    {
        QFETCH(const bool, isHeld);
        constexpr std::int64_t place = 123'457;
        ValueLog log(false, isHeld ? ValueLog::Limits() : small);
        fill(log, {1, 600'000}, spikeAt(place));
        for (std::int64_t half = 1; half < 1'000'000; half = half * 3 / 2 + 1) {
            const double ticksPerPixel = static_cast<double>(half) / 300;
            const ValueCurve curve =
                ValueCurve::of(log, "x0", {place - half, std::min<std::int64_t>(place + half, 600'000)}, ticksPerPixel);
            QVERIFY(curve.pieces.size() <= 1202);
            for (const ValueCurve::Piece& piece : curve.pieces) {
                if (piece.first <= place && place <= piece.last)
                    QCOMPARE(piece.values.greatest, 9);
                else if (isHeld)
                    QCOMPARE(piece.values.greatest, 0);
            }
            QCOMPARE(curve.isIncomplete, !isHeld && ticksPerPixel < static_cast<double>(log.bucketTicks()) / 2);
        }
    }

    void oneBoundHoldsForAllNames()
    {
        for (const std::uint32_t series : {1U, 12U, 200U}) {
            ValueLog log(false, {.chunkBytes = 2 << 20, .summaryBytes = 1 << 20});
            const std::int64_t length = 4'000'000 / series;
            fill(log, {1, length}, ramp, series);
            QVERIFY(log.bytesInMemory() <= (3 << 20) + series * sizeof(ValueLog::Cells));
            QCOMPARE(log.read("x0", length).value(), ramp(length));
            QVERIFY(!log.read("x0", 5).isKnown());
            QCOMPARE(log.extremes("x0", 0, length + 1, 1).front(), (Extremes{1, ramp(length)}));
        }
    }

    void aScanKeepsWhatItWasMadeForAndPushesNothingElseOut()
    {
        ValueLog log(false, small);
        fill(log, {1, 100'000}, ramp, 3);
        fill(log, {1, 90'000}, ramp, 3, {ValueLog::Selection{{"x1"}, {5000, 6000}}});
        QCOMPARE(log.read("x1", 5500).value(), 5500);
        QVERIFY(!log.read("x0", 5500).isKnown());
        QCOMPARE(log.read("x0", 99'999).value(), 99'999);
    }

    void aLogThatKeepsAllHasEveryTickInItsFile()
    {
        ValueLog log(true, small);
        fill(log, {1, 100'000}, ramp, 2);
        log.cutAfter(2000);
        fill(log, {1, 50'000}, spikeAt(0), 2);
        for (std::int64_t tick = 1; tick <= 50'000; ++tick)
            QCOMPARE(log.read("x1", tick).value(), tick <= 2000 ? ramp(tick) : 0);
        QVERIFY(log.bytesInMemory() < small.chunkBytes + small.summaryBytes + sizeof(ValueLog::Cells));
    }

    void aCutLeavesNothingOfTheLaterTicksAndHandsThemOn()
    {
        for (const std::int64_t cut : {0, 1, 63, 64, 1023, 1024, 1500}) {
            ValueLog log;
            fill(log, {1, 3000}, ramp);
            const std::shared_ptr<ValueLog> rest = log.cutAfter(cut);
            QCOMPARE(log.lastTick(), cut);
            fill(log, {cut + 1, 2000}, spikeAt(0));
            QCOMPARE(log.completeUntil("x0"), 2000);
            QCOMPARE(log.extremes("x0", 0, 4096, 1).front().greatest, ramp(cut));
            QCOMPARE(log.series("x0")->overall.greatest, ramp(cut));
            QCOMPARE(rest->read("x0", cut + 1).value(), ramp(cut + 1));
            QCOMPARE(rest->read("x0", 3000).value(), 3000);
        }
    }

    void aCutAtTheEndStillHandsOnEverySeries()
    {
        ValueLog log;
        fill(log, {1, 100}, ramp, 2);
        const std::shared_ptr<ValueLog> rest = log.cutAfter(100);
        fill(*rest, {1, 200}, ramp, 2);
        QCOMPARE(rest->read("x1", 200).value(), 200);
        QCOMPARE(log.read("x1", 100).value(), 100);
    }

    void aGapIsNotDrawnOverAndIsJoinedOnceFilled()
    {
        ValueLog log;
        fill(log, {1, 10}, ramp);
        fill(log, {21, 30}, ramp);
        const ValueCurve curve = ValueCurve::of(log, "x0", {1, 30}, 1);
        QCOMPARE(curve.pieces.size(), 20);
        QVERIFY(!curve.pieces.at(10).isJoined);
        QVERIFY(curve.isIncomplete);
        fill(log, {1, 20}, ramp);
        QCOMPARE(log.completeUntil("x0"), 30);
    }

    void aValueThatIsNoNumberIsKeptApart()
    {
        ValueLog log;
        fill(log, {1, 5000}, spikeAt(70, -std::numeric_limits<double>::quiet_NaN()));
        QVERIFY(std::isnan(log.read("x0", 70).value()));
        QCOMPARE(log.extremes("x0", 0, 8192, 1).front(), (Extremes{0, 0, true}));
        const ValueCondition atLeast{.name = "x0", .limit = 1, .ifEqual = true, .ifMore = true};
        QCOMPARE(findInLog(log, atLeast, true, {1, 5000}).reason, SearchStop::Reason::End);
        QCOMPARE(findInLog(log, {.name = "x0", .ifLess = true, .ifMore = true}, true, {1, 5000}).tick, 70);
    }

    void aSearchSkipsWhatTheSummaryRulesOutAndStopsAtWhatItCannotTell()
    {
        ValueLog log(false, small);
        fill(log, {1, 200'000}, spikeAt(5000));
        QCOMPARE(findInLog(log, above(10), true, {1, 200'000}).reason, SearchStop::Reason::End);
        const SearchStop stop = findInLog(log, above(8), true, {1, 200'000});
        QCOMPARE(stop.reason, SearchStop::Reason::NotKnown);
        QCOMPARE(stop.tick, 4096);
        fill(log, {1, 6000}, spikeAt(5000));
        QCOMPARE(findInLog(log, above(8), true, {stop.tick, 200'000}).tick, 5000);
        QCOMPARE(findInLog(log, above(8), false, {5000, 200'000}).tick, 5001);
    }

    void twoRunsPartAtTheirFirstDifferenceOrNearIt()
    {
        for (const bool isHeld : {true, false}) {
            ValueLog one(false, isHeld ? ValueLog::Limits() : small);
            ValueLog other;
            fill(one, {1, 100'000}, spikeAt(7777));
            fill(other, {1, 7000}, spikeAt(0), 2);
            PartingSearch search;
            QVERIFY(!search.advance(one, other, {"x0", "x1"}));
            QCOMPARE(search.sameUntil(), 7000);
            fill(other, {7001, 9000}, spikeAt(0), 2);
            QCOMPARE(search.advance(one, other, {"x0", "x1"}), (PartingSearch::Parting{isHeld ? 7777 : 7744, isHeld}));
        }
    }

    void aLongComparisonIsMadeAStretchAtATime()
    {
        ValueLog one;
        ValueLog other;
        fill(one, {1, 600'000}, spikeAt(599'000));
        fill(other, {1, 600'000}, spikeAt(0));
        PartingSearch search;
        QVERIFY(!search.advance(one, other, {"x0"}) && search.isBehind());
        while (search.isBehind())
            search.advance(one, other, {"x0"});
        QCOMPARE(search.advance(one, other, {"x0"}), (PartingSearch::Parting{599'000, true}));
    }

    void aLogGoesToTheNextBuildAndNothingElseIsTakenForOne()
    {
        ValueLog log(false, small);
        fill(log, {1, 50'000}, ramp, 2);
        QBuffer file;
        QVERIFY(file.open(QIODevice::ReadWrite));
        log.save(file);
        file.seek(0);
        const std::shared_ptr<ValueLog> loaded = ValueLog::load(file);
        QCOMPARE(loaded->read("x1", 49'999).value(), 49'999);
        QCOMPARE(loaded->extremes("x0", 0, 64, 700), log.extremes("x0", 0, 64, 700));
        QCOMPARE(loaded->completeUntil("x0"), 50'000);
        for (const int length : {0, 7, 100, 20'000}) {
            QByteArray start = file.data().left(length);
            QBuffer cutShort(&start);
            QVERIFY(cutShort.open(QIODevice::ReadOnly));
            QVERIFY(!ValueLog::load(cutShort));
        }
    }

    void valuesThatShareANameGetLabelsOfTheirOwn()
    {
        const auto labelsOf = [](const std::vector<WatchedValue>& values) {
            QStringList labels;
            for (const WatchedValue& value : ValueLabels::labelled(values))
                labels << QString::fromStdString(value.name);
            return labels.join(',');
        };
        const std::vector<WatchedValue> values{{"hp", 1}, {"x", 2}, {"hp", 3}, {"hp", 4}};
        QCOMPARE(labelsOf(values), "hp,x,hp (2),hp (3)");
        QCOMPARE(labelsOf({{"hp"}, {"hp"}, {"hp (2)"}}), "hp,hp (2),hp (2) (2)");
        QCOMPARE(labelsOf({{"hp (2)"}, {"hp"}, {"hp"}}), "hp (2),hp,hp (2) (2)");
        QCOMPARE((ValueCondition{.name = "hp", .limit = 2, .ifMore = true}.match(values).value), 3);
        QCOMPARE((ValueCondition{.name = "hp (3)", .limit = 2, .ifMore = true}.match(values).value), 4);
        QVERIFY(!ValueCondition{.name = "hp (4)"}.match(values).isWatched);

        ValueLabels labels;
        labels.beginTick(true);
        for (int enemy = 0; enemy < 5000; ++enemy)
            labels.next("hp", true);
        QVERIFY(labels.next("score", true));
        const std::optional<std::uint32_t> second = labels.next("score", false);
        labels.beginTick(false);
        QCOMPARE(labels.next("score", false), second);
    }
};

TEST_CLASS("valuelog", ValueLogTest)
#include "tst_valuelog.moc"
