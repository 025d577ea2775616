#include "findings.h"
#include "testmain.h"

#include <tickwork/random.h>

using namespace tickwork;
using Kind = Finding::Kind;

namespace {

/// A run at a usual rate with noise and a slow drift, on a display that follows it, with at most one planted fault.
Trace seededTrace(std::uint64_t seed, std::optional<Kind> fault)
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
    const int place = 30 + random.below(frames - 200);
    const double period = random.between(0.15F, 0.2F) * static_cast<double>(frames) * base;
    const double whole = pick({6, 7, 8, 13, 16, 17, 33}) + random.between(0, 0.04F);
    const double refresh = 1000 / pick({60, 120, 144});
    const double size = random.between(3.5F, 8);

    Trace trace;
    double now = 0;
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
        }
        trace.frames.push_back({WallTime{fromMs(now += ms)}, fromMs(ms)});
        trace.displayIntervals.emplace_back(fromMs(fault == Kind::UnevenDisplay && i == place ? ms * size : ms));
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
        QCOMPARE(findings[0].period, 1s);
        QCOMPARE(findings[1].unusual, 90ms);
        QCOMPARE(findings[1].count, 1);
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
