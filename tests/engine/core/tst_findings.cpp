#include "analysis.h"
#include "testmain.h"

#include <tickwork/random.h>

using namespace tickwork;
using Kind = Finding::Kind;

namespace {

/// A run at a usual rate with noise and a slow drift, on a display that follows it, with at most one planted fault.
/// `strength` is the game's UPS as a share of the frame rate for judder, and the factor on frame times for a slow
/// stretch. For a change of the present mode, it is the share of the run that comes after it.
Trace seededTrace(std::uint64_t seed, std::optional<Kind> fault, double strength = 0)
{
    Random random(seed);
    const auto pick = [&](std::initializer_list<double> values) {
        return std::data(values)[random.below(static_cast<int>(values.size()))];
    };
    const bool isCapped = random.below(2) == 0 || fault == Kind::HalfRefresh;
    const double base =
        1000 / (isCapped ? pick({30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240}) : random.between(40, 200));
    const double noise = isCapped ? random.between(0, 0.03F) : random.between(0.03F, 0.15F);
    const double drift = isCapped ? 0 : random.between(0.05F, 0.25F);
    const int frames = 600 + random.below(2000);
    const int place = 130 + random.below(frames - 300);
    const double period = random.between(0.15F, 0.2F) * static_cast<double>(frames) * base;
    const double whole = pick({6, 7, 8, 13, 16, 17, 33}) + random.between(0, 0.04F);
    const double refresh = 1000 / pick({60, 120, 144});
    const double size = random.between(3.5F, 8);

    const double slowFrom = random.between(0.2F, 0.5F) * static_cast<double>(frames) * base;
    const double slowUntil = slowFrom + std::clamp(static_cast<double>(frames) * base / 4, 1500.0, 8000.0);

    Trace trace;
    Random errors(seed);
    double now = 0;
    double drawn = 0;
    double nextBeat = period / 2;
    for (int i = 0; i < frames; ++i) {
        const double jitter = 1 + noise * (random.between(-1, 1) + random.between(-1, 1));
        double ms = base * jitter * (1 + drift * std::sin(i / 90.0));
        if ((fault == Kind::Hitches && i == place) || (fault == Kind::PeriodicHitch && now >= nextBeat)) {
            ms *= size;
            nextBeat += period;
        } else if (fault == Kind::Alternating && i >= place && i < place + frames / 3) {
            ms *= i % 2 == 0 ? 0.65 : 1.35;
        } else if (fault == Kind::WholeMillisecondCap) {
            ms = whole + random.between(-0.05F, 0.05F);
        } else if (fault == Kind::UnevenFrames) {
            ms = random.between(5, 45);
        } else if (fault == Kind::HalfRefresh) {
            ms = refresh * jitter * (i % 200 < 15 ? 1 : 2);
        } else if (fault == Kind::SlowStretch && now >= slowFrom && now < slowUntil) {
            ms *= strength;
        }
        trace.frames.push_back({WallTime{fromMs(now += ms)}, fromMs(ms)});
        trace.displayed.push_back(
            {trace.frames.back().swap, fromMs(fault == Kind::UnevenDisplay && i == place ? ms * size : ms)});

        // A sound game steps by a time that is off by its own noise. One that judders draws its last whole tick.
        const double moment = fault == Kind::Judder ? std::floor(now / base * strength) * base / strength
                                                    : now + base * noise * errors.between(-1, 1) * 0.7;
        trace.animationErrors.emplace_back(fromMs(moment - std::exchange(drawn, moment) - ms));
        const bool isComposed = fault == Kind::PresentMode && i >= static_cast<double>(frames) * (1 - strength);
        // The first frames of a window are composed, which is no fault.
        const PresentMode mode = isComposed || i < 3 ? PresentMode::ComposedFlip : PresentMode::IndependentFlip;
        ++trace.framesByMode[mode];
        if (trace.modeStarts.empty() || trace.modeStarts.back().mode != mode)
            trace.modeStarts.push_back({trace.frames.back().swap, mode});
    }
    return trace;
}

/// Of 1000 frames, numbered from 1.
std::vector<Finding> findingsFor(const std::function<Nanos(int)>& intervalOf)
{
    Trace trace;
    WallTime now{};
    for (int i = 1; i <= 1000; ++i)
        trace.frames.push_back({now += intervalOf(i), intervalOf(i)});
    return findingsOf(trace);
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plantedFaultsAreFound()
    {
        for (const Kind kind : {Kind::Hitches, Kind::PeriodicHitch, Kind::Alternating, Kind::WholeMillisecondCap,
                                Kind::HalfRefresh, Kind::UnevenFrames, Kind::UnevenDisplay}) {
            int found = 0;
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                const std::vector<Finding> findings = findingsOf(seededTrace(seed, kind));
                found += std::any_of(findings.begin(), findings.end(),
                                     [&](const Finding& finding) { return finding.kind == kind; })
                             ? 1
                             : 0;
            }
            qInfo("Kind %d: %d of 200 found", static_cast<int>(kind), found);
            QVERIFY(found >= 190);
        }
    }

    void faultsThatFrameTimesHideAreFound_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<double>("strength");
        QTest::addColumn<int>("least");
        for (const double ticksPerFrame : {0.1, 0.42, 0.5, 0.83, 0.95, 1.5})
            QTest::addRow("judder, %g", ticksPerFrame) << Kind::Judder << ticksPerFrame << 185;
        // At high rates, or beside a drift, the weaker ones are not slow enough to count.
        for (const auto& [factor, least] : {std::pair(1.6, 140), {2.0, 185}, {3.0, 190}, {6.0, 190}})
            QTest::addRow("slow stretch, %g", factor) << Kind::SlowStretch << factor << least;
        // A twentieth of the shortest runs is under a quarter of a second, which is no lasting change.
        for (const auto& [share, least] : {std::pair(0.05, 180), {0.2, 200}, {0.8, 200}})
            QTest::addRow("present mode, %g", share) << Kind::PresentMode << share << least;
    }
    void faultsThatFrameTimesHideAreFound()
    {
        QFETCH(const Kind, kind);
        QFETCH(const double, strength);
        QFETCH(const int, least);
        int found = 0;
        int withTicks = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Trace trace = seededTrace(seed, kind, strength);
            for (const Finding& finding : findingsOf(trace)) {
                found += finding.kind == kind ? 1 : 0;
                if (finding.kind != Kind::Judder || finding.period == 0ns)
                    continue;
                ++withTicks;
                const double ticksPerFrame = ratio(trace.frames.back().swap.time_since_epoch(), finding.period) /
                                             static_cast<double>(trace.frames.size());
                QVERIFY(near(ticksPerFrame, strength, strength / 10));
            }
        }
        qInfo("%d of 200 found; %d with their UPS", found, withTicks);
        QVERIFY(found >= least);
        QCOMPARE(withTicks, kind == Kind::Judder ? found : 0);
    }

    void aHitchsOwnAnimationErrorIsNoJudder()
    {
        Trace trace;
        WallTime now{};
        for (int i = 0; i < 1000; ++i) {
            const Nanos interval = i % 40 == 20 ? 60ms : 10ms;
            trace.frames.push_back({now += interval, interval});
            trace.animationErrors.emplace_back(i % 40 == 20 ? -50ms : i % 40 == 22 ? 50ms : 0ms);
        }
        QCOMPARE(findingsOf(trace).size(), 1);
        QCOMPARE(AnimationError::of(trace).value().max, 50ms);
    }

    void judderInASlowerPartIsFoundAndAVariableStepIsNoTick()
    {
        const auto judderOf = [](const std::function<std::pair<Nanos, Nanos>(int)>& frameAndStep) {
            Trace trace;
            WallTime now{};
            for (int i = 1; i < 9000; ++i) {
                const auto [interval, step] = frameAndStep(i);
                trace.frames.push_back({now += interval, interval});
                trace.animationErrors.emplace_back(step - interval);
            }
            return findJudder(trace).value();
        };
        QCOMPARE(judderOf([](int i) { return i < 8300 ? std::pair(7ms, 7ms) : std::pair(16ms, i % 2 * 32ms); }).period,
                 32ms);
        const auto missing = [](int i) { return i % 5 == 0 ? 32ms : 16ms; };
        QCOMPARE(judderOf([&](int i) { return std::pair(missing(i), missing(i - 1)); }).period, 0ns);
    }

    void aGameIsNotSlowBesideItsMenuButIsBesideItsOwnStart()
    {
        QVERIFY(findingsFor([](int i) { return i < 800 ? 4ms : 17ms; }).empty());
        QCOMPARE(findingsFor([](int i) { return i < 400 ? 16ms : 60ms; }).at(0).kind, Kind::SlowStretch);
    }

    void slowStretchesAreListedWorstFirstEvenIfTheyFillMostOfTheRun()
    {
        const std::vector<Finding> findings = findingsFor([](int i) {
            return i > 100 && i <= 160 ? 20ms : i > 700 && i <= 900 ? 50ms : 10ms;
        });
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].count, 2);
        QCOMPARE(findings[0].from, WallTime{7600ms});
        QCOMPARE(findings[0].to, WallTime{17'600ms});
        QCOMPARE(findings[0].usual, 10ms);
        QCOMPARE(findings[0].unusual, 50ms);
        for (const Finding& finding : findingsFor([](int i) { return i == 500 ? 3000ms : 10ms; }))
            QCOMPARE(finding.kind, Kind::Hitches);
    }

    void cleanRunsAreLeftAlone()
    {
        int flagged = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed)
            flagged += findingsOf(seededTrace(seed, std::nullopt)).empty() ? 0 : 1;
        qInfo("%d of 1000 flagged", flagged);
        QVERIFY(flagged <= 10);
    }

    void aPeriodIsMeasuredAndAStrayHitchStaysApart()
    {
        const std::vector<Finding> findings = findingsFor([](int i) {
            return i % 97 == 0 ? 40ms : i == 530 ? 90ms : 10ms;
        });
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[0].unusual, 90ms);
        QCOMPARE(findings[0].count, 1);
        QVERIFY(findings[0].isBesideBeat);
        QCOMPARE(findings[1].period, 1s);
    }

    void everyHitchIsAStutterAndIsInAFinding()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Trace trace;
            WallTime now{};
            for (int i = 0; i < 500; ++i) {
                const Nanos interval = fromMs(random.below(80) == 0 ? random.between(10, 90) : random.between(9, 11));
                trace.frames.push_back({now += interval, interval});
            }
            const Analysis analysis = Analysis::of(trace);
            const FrameFigures& figures = analysis.figures.judged();
            QVERIFY(std::includes(figures.stutters.begin(), figures.stutters.end(), figures.hitches.begin(),
                                  figures.hitches.end()));
            QVERIFY(figures.hitches.empty() || !analysis.findings.empty());
            for (const Finding& finding : analysis.findings)
                QVERIFY(finding.kind != Kind::Hitches || finding.isBesideBeat ||
                        finding.count == figures.hitches.size());
            QVERIFY(std::is_sorted(analysis.findings.begin(), analysis.findings.end(),
                                   [](auto& a, auto& b) { return a.severity > b.severity; }));
        }
    }

    void whatLimitsARunAndEachHitchIsNamed()
    {
        const auto analyse = [](FrameWork firstHalf, FrameWork secondHalf) {
            Trace trace;
            WallTime now{};
            for (int i = 0; i < 400; ++i) {
                const Nanos interval = i == 100 ? 90ms : i == 170 ? 80ms : i == 330 ? 70ms : 10ms;
                trace.frames.push_back({now += interval, interval});
                trace.work.push_back(i < 200 ? firstHalf : secondHalf);
            }
            trace.work[100].cpu = 88ms;
            // The GPU's slow frame holds up a later present.
            trace.work[168].gpu = 79ms;
            return Analysis::of(trace);
        };
        const FrameWork cpu{9800us, 2ms};
        const FrameWork gpu{9ms, 9900us};
        const FrameWork idle{5ms, 6ms};
        QCOMPARE(analyse(cpu, cpu).bound.value().main(), Bound::Cpu);
        QCOMPARE(analyse(gpu, gpu).bound.value().main(), Bound::Gpu);
        QCOMPARE(analyse(idle, idle).bound.value().main(), Bound::Waiting);
        QVERIFY(!analyse(cpu, gpu).bound.value().main());
        QVERIFY(!analyse({}, {}).hitches.at(2).cause);
        const Analysis capped = analyse(idle, idle);
        QCOMPARE(capped.hitches.at(0).cause.value().bound, Bound::Cpu);
        QCOMPARE(capped.hitches.at(1).cause.value().bound, Bound::Gpu);
        QCOMPARE(capped.hitches.at(2).cause.value().bound, Bound::Waiting);
    }

    void missedRefreshesWithNoBeatAreAFinding()
    {
        const std::vector<Finding> findings =
            findingsFor([](int i) { return i * i % 317 < 6 && i > 30 ? 33'333us : 16'667us; });
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].kind, Kind::LateFrames);
    }

    void hitchesAreFoundAtTheStartAndCloseTogether()
    {
        QCOMPARE(findingsFor([](int i) { return i == 11 ? 500ms : 10ms; }).at(0).unusual, 500ms);
        QCOMPARE(findingsFor([](int i) { return i % 5 == 0 ? 20ms : 10ms; }).at(0).period, 60ms);
        QCOMPARE(findingsFor([](int i) { return i % 3 == 0 ? 30ms : 10ms; }).at(0).period, 50ms);
    }
};

TEST_CLASS("findings", FindingsTest)
#include "tst_findings.moc"
