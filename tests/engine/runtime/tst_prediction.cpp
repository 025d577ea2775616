#include "enginecontrol.h"
#include "enginetest.h"
#include "framereader.h"
#include "games.h"
#include "playthrough.h"
#include "probegame.h"
#include "property.h"
#include "scenehash.h"
#include "timer.h"

using namespace tickwork;
using namespace testing;

namespace {

PredictionState stateOf(GameEngine& engine)
{
    return EngineControl::of(engine).meter().progress().prediction;
}

/// Its colour is its tick and its count of presses. It throws in a copy that has run while X was down.
struct Counter : IGameLogic {
    Counter() = default;
    Counter(const Counter& other) : ticks(other.ticks), presses(other.presses), isCopy(true) {}
    ~Counter() override
    {
        if (const auto call = copyEnds.copy(); isCopy && call)
            call();
    }
    void input(const Input& input) override
    {
        presses += input.pressed(Key::Up);
        if (isCopy && input.held(Key::X))
            throw std::runtime_error("only in a copy");
    }
    void update(const Tick& /*tick*/) override { ++ticks; }
    void render(Scene& scene) const override
    {
        scene.clearColor = {static_cast<float>(ticks), static_cast<float>(presses), 0};
        scene.watch("presses", presses);
    }
    static GameInfo info() { return describeCopyableGame<Counter>({.id = "counter"}); }

    static inline Guarded<std::function<void()>> copyEnds;
    int ticks = 0;
    int presses = 0;
    bool isCopy = false;
};

Color newestColor(GameEngine& engine)
{
    return FrameReader(EngineControl::of(engine).frames()).read({}, false).value().scene.clearColor;
}

} // namespace

class PredictionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyInputGivesTheSameRecordingWithAndWithoutIt()
    {
#ifdef Q_OS_WIN
        QSKIP("RapidCheck is not built for Windows.");
#else
        const std::vector<GameInfo> all = games::all();
        QVERIFY(holds([&] {
            const auto game = std::make_shared<const GameInfo>(*rc::gen::elementOf(all));
            StartState start{*rc::gen::arbitrary<std::uint8_t>(), Rate(*rc::gen::inRange(1, 200))};
            for (const Parameter& parameter : game->parameters)
                start.values.push_back({std::min(parameter.initial, 20.0)});
            const std::array recordings{std::make_shared<Recording>(game, start),
                                        std::make_shared<Recording>(game, start)};
            Playthrough plain(RecordingWriter(recordings[0]), false, nullptr, [](auto&) {});
            Playthrough predicting(RecordingWriter(recordings[1]), false, nullptr, [](auto&) {});
            Scene guess;
            Scene real;
            for (int tick = *rc::gen::inRange(1, 80); tick > 0; --tick) {
                std::vector<StampedEvent> events;
                predicting.predict(*rc::gen::inRange(1, 4), events, start.rate, guess);
                for (int count = *rc::gen::inRange(0, 3); count > 0; --count) {
                    const auto x = static_cast<float>(*rc::gen::inRange(-9, 9)) / 9;
                    events.push_back(
                        {{},
                         *rc::gen::arbitrary<bool>()
                             ? Event(PointerEvent{{x, 0}, {x, 1}})
                             : KeyEvent{*rc::gen::element(Key::Left, Key::Right, Key::Up, Key::Space), x > 0}});
                }
                predicting.checkAfterPrediction();
                predicting.predict(1, events, start.rate, guess);
                predicting.checkAfterPrediction();
                for (Playthrough* play : {&plain, &predicting}) {
                    play->step(events);
                    play->finishTick(nullptr, 60);
                }
                // A guess that had all of its tick's input is exact.
                plain.session().render(real);
                RC_ASSERT(hashScene(guess) == hashScene(real));
            }
            const auto bytesOf = [](Recording& recording) {
                recording.seal(Recording::Urgency::Now);
                return recording.bytes().read(0, recording.bytes().size());
            };
            RC_ASSERT(bytesOf(*recordings[0]) == bytesOf(*recordings[1]));
        }));
#endif
    }

    void aKeyShowsBeforeItsTickAndAPauseMakesThatReal()
    {
        // The first tick is 100 seconds off.
        GameEngine engine(Counter::info());
        engine.setSettings({.ups = Rate(1), .speed = 0.01, .prediction = true});
        engine.start();
        QVERIFY(settles(engine) && eventually([&] { return newestColor(engine).r == 1; }));
        EngineControl::of(engine).sendInput(KeyEvent{Key::Up, true}, Timer::now());
        QVERIFY(eventually([&] { return newestColor(engine).g == 1; }));
        QCOMPARE(engine.watched("presses"), 0);
        QCOMPARE(engine.length(), 0);

        engine.pause();
        QVERIFY(settles(engine));
        QCOMPARE(engine.tick(), 1);
        QCOMPARE(engine.watched("presses"), 1);
        engine.resume();
        QVERIFY(eventually([&] { return newestColor(engine).r == 2; }));
        engine.seek(0);
        QVERIFY(settles(engine));
        QCOMPARE(newestColor(engine).r, 0);
        // In a replay, the guess has the recorded input.
        engine.resume();
        QVERIFY(eventually([&] { return newestColor(engine).g == 1; }));
        QCOMPARE(engine.tick(), 0);
    }

    void noFrameJumpsToItOnResuming()
    {
        // A copy ends just after its scene is published, which is the earliest that a frame could find that scene.
        std::vector<GameTime> drawn;
        GameEngine engine(Counter::info());
        engine.setSettings({.ups = Rate(1), .speed = 0.01, .prediction = true});
        engine.start();
        QVERIFY(settles(engine) && eventually([&] { return newestColor(engine).r == 1; }));
        engine.pause();
        QVERIFY(settles(engine));

        Counter::copyEnds.with([&](auto& call) {
            call = [&drawn, frames = EngineControl::of(engine).frames()] {
                drawn.push_back(FrameReader(frames).read({Timer::now()}, true).value().detail.drawn);
            };
        });
        const auto forget = qScopeGuard([] { Counter::copyEnds.with([](auto& call) { call = nullptr; }); });
        engine.resume();
        QVERIFY(settles(engine) && newestColor(engine).r == 2);
        engine.pause();
        QVERIFY(settles(engine) && !drawn.empty());
        QCOMPARE_LT(toMs(drawn.front().time_since_epoch()), 1500);
    }

    void itFallsBackAndComesBack()
    {
        GameEngine uncopyable(scripted({}));
        uncopyable.setSettings({.prediction = true});
        uncopyable.start();
        QVERIFY(settles(uncopyable));
        QCOMPARE(stateOf(uncopyable), PredictionState::CannotCopy);

        GameEngine engine(Counter::info());
        engine.start();
        for (const auto& [settings, state] :
             {std::pair(LoopSettings{.tickCost = {15ms, 15ms}, .prediction = true}, PredictionState::TooCostly),
              {{.prediction = true}, PredictionState::On},
              {{.speed = LoopSettings::maxSpeed, .prediction = true}, PredictionState::AtMaxSpeed},
              {{}, PredictionState::Off},
              {{.prediction = true}, PredictionState::On}}) {
            engine.setSettings(settings);
            QVERIFY(eventually([&, wanted = state] { return stateOf(engine) == wanted; }));
        }
        for (const bool down : {true, false}) {
            EngineControl::of(engine).sendInput(KeyEvent{Key::X, down}, Timer::now());
            QVERIFY(
                eventually([&] { return stateOf(engine) == (down ? PredictionState::Throws : PredictionState::On); }));
            QVERIFY(ranTicks(engine, 3));
        }
    }

    void aLiveRunWithItVerifies()
    {
        GameEngine engine(games::breakout());
        engine.setSettings({.ups = Rate(700), .prediction = true});
        engine.start();
        Random random(5);
        QVERIFY(eventually([&] {
            EngineControl::of(engine).sendInput(
                KeyEvent{random.below(2) == 0 ? Key::Left : Key::Space, random.below(2) == 0}, Timer::now());
            if (random.below(10) == 0)
                engine.state() == GameEngine::State::Paused ? engine.resume() : engine.pause();
            return engine.tick() > 500;
        }));
        const QFuture<Verification> check = EngineControl::of(engine).verify();
        QVERIFY(eventually([&] { return check.isFinished(); }));
        QCOMPARE(check.result().outcome(), Verification::Outcome::Reproduces);
    }
};

TEST_CLASS("prediction", PredictionTest)
#include "tst_prediction.moc"
