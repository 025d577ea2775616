#include "cost.h"
#include "playhead.h"
#include "property.h"
#include "stepper.h"
#include "testmain.h"

using namespace tickwork;

namespace {

/// What frames show when ticks of an uneven cost meet a display. The first two seconds are left out.
std::vector<Playhead::Choice> watch(Rate ups, Rate refresh, Cost cost, Nanos noise, bool interpolate,
                                    std::int64_t hitchAtTick = 0)
{
    Random random(7);
    Playhead playhead;
    const GameClock clock{.running = true};
    std::vector<Stamp> stamps{{}};
    std::vector<Playhead::Choice> choices;
    Stamp coming{GameTime{ups.timeOf(1)}, 1, cost.most};
    for (std::int64_t frame = 1; refresh.timeOf(frame) < 40s; ++frame) {
        const WallTime paint{refresh.timeOf(frame) + randomCost({-noise, noise}, random)};
        while (clock.when(coming.time) + coming.lateness <= paint) {
            stamps.push_back(coming);
            const Nanos backlog = std::max(coming.lateness - ups.interval(), 0ns);
            ++coming.tick;
            coming.time = GameTime{ups.timeOf(coming.tick)};
            coming.lateness = backlog + (coming.tick == hitchAtTick ? 200ms : randomCost(cost, random));
        }
        const auto history = std::span(stamps).last(std::min<std::size_t>(stamps.size(), 12));
        const FrameTime time{WallTime{refresh.timeOf(frame + 1)}, refresh.interval()};
        const auto choice = playhead.choose(time, clock, ups.interval(), history, interpolate);
        if (refresh.timeOf(frame) > 2s)
            choices.push_back(choice);
    }
    return choices;
}

} // namespace

class PlayheadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void motionIsEven_data()
    {
        QTest::addColumn<int>("ups");
        QTest::addColumn<int>("centihertz");
        QTest::addColumn<int>("mostCostMs");
        QTest::addColumn<int>("noiseUs");
        QTest::newRow("60 on 59.94") << 60 << 5994 << 6 << 0;
        QTest::newRow("60 on 60 with noise, on a tick's edge") << 60 << 6000 << 0 << 200;
        QTest::newRow("60 on 144") << 60 << 14400 << 6 << 0;
        QTest::newRow("144 on 60") << 144 << 6000 << 3 << 0;
        QTest::newRow("5 on 60") << 5 << 6000 << 6 << 0;
    }
    void motionIsEven()
    {
        QFETCH(int, ups);
        QFETCH(int, centihertz);
        QFETCH(int, mostCostMs);
        QFETCH(int, noiseUs);
        const Rate refresh(centihertz, 100);
        const auto choices = watch(Rate(ups), refresh, {mostCostMs * 333us, mostCostMs * 1ms}, noiseUs * 1us, true);
        for (std::size_t i = 1; i < choices.size(); ++i) {
            QVERIFY(!choices[i].starved);
            QVERIFY(testing::near(toMs(choices[i].drawn - choices[i - 1].drawn), toMs(refresh.interval()), 1));
        }
    }

    void withoutInterpolationFramesRepeat()
    {
        const auto choices = watch(Rate(60), Rate(144), {}, 0ns, false);
        double repeats = 0;
        for (std::size_t i = 1; i < choices.size(); ++i)
            repeats += choices[i].drawn == choices[i - 1].drawn ? 1 : 0;
        QVERIFY(testing::near(repeats / static_cast<double>(choices.size()), 7.0 / 12, 0.001));
    }

    void oneHitchStarvesFramesButAddsNoDelay()
    {
        const auto calm = watch(Rate(60), Rate(60), {}, 0ns, true);
        const auto hitched = watch(Rate(60), Rate(60), {}, 0ns, true, 2300);
        QCOMPARE(std::count_if(hitched.begin(), hitched.end(), [](auto& choice) { return choice.starved; }), 12);
        QVERIFY(hitched.back().drawn == calm.back().drawn);
    }

    void pausedShowsTheNewestUnblended()
    {
        const std::array<Stamp, 2> stamps{Stamp{}, Stamp{GameTime{1s}, 1}};
        const auto choice = Playhead().choose({WallTime{1500ms}}, {}, 1s, stamps, true);
        QCOMPARE(choice.from, 1);
        QCOMPARE(choice.to, 1);
    }

    void aFrameInStepShowsItsTickUnblended()
    {
        const std::vector<Stamp> stamps{{}, {GameTime{1s}, 1}};
        const FrameTime frame{.time = WallTime{1s}, .moment = GameTime{1s - 1us}};
        QCOMPARE(Playhead().choose(frame, {.running = true}, 1s, stamps, true).from, 1);
    }

    void pausingAndResumingDoNotJump_data()
    {
        QTest::addColumn<int>("pauseMs");
        QTest::newRow("long enough to come to rest") << 2000;
        QTest::newRow("shorter") << 100;
    }
    void pausingAndResumingDoNotJump()
    {
        QFETCH(int, pauseMs);
        Stepper stepper({.ups = Rate(2)});
        Playhead playhead;
        std::vector<Stamp> stamps{{}};
        stepper.setRunning(true, {});
        const WallTime pause{2140ms};
        const WallTime resume = pause + 1ms * pauseMs;
        GameTime drawn{};
        for (WallTime now{}; now < resume + 2s; now += 10ms) {
            if (now == pause)
                stepper.pause(now);
            if (now == resume)
                stepper.resume(now, 500ms);
            for (; std::holds_alternative<Stepper::Run>(stepper.next(now)); stepper.tickFinished())
                stamps.push_back({stepper.timeAfter(1), stepper.ticks() + 1});
            const Nanos step = playhead.choose({now}, stepper.clock(), 500ms, stamps, true).drawn - drawn;
            drawn += step;
            const bool mayRest =
                now < WallTime{600ms} || (drawn == stamps.back().time && now < resume) || now == resume;
            QVERIFY(step <= 10ms && (step >= 9ms || mayRest));
            if (now == pause + 1s && now < resume)
                QVERIFY(drawn == stamps.back().time);
        }
    }

    void drawnTimeNeverGoesBack()
    {
#ifdef Q_OS_WIN
        QSKIP("RapidCheck is not built for Windows.");
#else
        QVERIFY(testing::holds([] {
            Playhead playhead;
            GameClock clock{.running = true};
            std::vector<Stamp> stamps{{}};
            WallTime now{};
            GameTime drawn{};
            for (int frame = 0; frame < 100; ++frame) {
                now += 1ms * *rc::gen::inRange(0, 40);
                clock.gameAnchor -= 1ms * *rc::gen::element(0, 0, 0, 30);
                if (*rc::gen::arbitrary<bool>())
                    stamps.push_back({stamps.back().time + 20ms, 0, 1ms * *rc::gen::inRange(0, 300)});
                const auto choice =
                    playhead.choose({now, 1ms * *rc::gen::inRange(0, 20)}, clock, 1ms * *rc::gen::element(1, 20, 200),
                                    stamps, *rc::gen::inRange(0, 9) > 0);
                RC_ASSERT(choice.drawn >= std::exchange(drawn, choice.drawn));
                RC_ASSERT(stamps[choice.from].time <= drawn && drawn <= stamps[choice.to].time);
            }
        }));
#endif
    }
};

TEST_CLASS("playhead", PlayheadTest)
#include "tst_playhead.moc"
