#include "testmain.h"
#include "watchhistory.h"

using namespace tickwork;

class HistoryTest : public QObject {
    Q_OBJECT

    using Stretches = std::vector<WatchHistory::Extremes>;

    static void add(WatchHistory& history, std::int64_t tick, double value, double ups = 60, bool isSample = false)
    {
        history.add(std::array{WatchedValue{"x", value}}, tick, ups, isSample);
    }

private Q_SLOTS:
    void aCurveSurvivesARewindAndLosesWhatATakeOverAbandons()
    {
        WatchHistory history;
        for (const int tick : {1, 5, 3, 1})
            add(history, tick, tick * 10);
        QCOMPARE(history.curve("x", 0, 9).stretches, (Stretches{{1, 1, 10, 10}, {3, 3, 30, 30}, {5, 5, 50, 50}}));
        history.cutAfter(1);
        add(history, 2, -2);
        add(history, 3, NAN);
        QCOMPARE(history.curve("x", 0, 9).stretches, (Stretches{{1, 1, 10, 10}, {2, 2, -2, -2}}));
        QVERIFY(!history.curve("x", 0, 9).isSampled && history.curve("y", 0, 9).stretches.empty());
        add(history, 9, 0, 60, true);
        QVERIFY(history.curve("x", 0, 9).isSampled);
    }

    void everySpikeIsKeptAtAnyRate()
    {
        for (const double ups : {60, 1000, 10'000}) {
            WatchHistory history;
            for (int tick = 1; tick <= 3000; ++tick)
                add(history, tick, tick % 100 == 7 ? 9 : 0, ups);
            const Stretches stretches = history.curve("x", 0, 3000).stretches;
            QCOMPARE(std::count_if(stretches.begin(), stretches.end(), [](auto& each) { return each.greatest == 9; }),
                     30);
            QCOMPARE(std::ssize(stretches), 3000 / std::lround(std::ceil(ups / 200)));
        }
    }

    void aLongRunKeepsWhatIsNearThePresent()
    {
        WatchHistory history;
        for (int tick = 1; tick <= 200'000; ++tick)
            add(history, tick, tick);
        QVERIFY(history.curve("x", 0, 200'000).stretches.size() <= WatchHistory::mostStretches);
        QCOMPARE(history.curve("x", 170'001, 200'000).stretches.size(), 30'000);
        add(history, 5, 5);
        QCOMPARE(history.curve("x", 0, 9).stretches, (Stretches{{5, 5, 5, 5}}));
    }
};

TEST_CLASS("history", HistoryTest)
#include "tst_history.moc"
