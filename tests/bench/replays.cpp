#include "cases.h"
#include "games.h"
#include "playthrough.h"
#include "replayfile.h"

#include <QFileInfo>

namespace bench {

namespace {

/// hour FILE: plays an hour of breakout by keyboard, saves it, and seeks about in it.
QJsonObject hour(const QStringList& arguments)
{
    constexpr int ticks = 60 * 3600;
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const GameInfo>(games::breakout()), StartState{1, Rate(60)});
    Playthrough play(RecordingWriter(recording), false, nullptr,
                     [](const QString& warning) { qFatal("%s", qPrintable(warning)); });
    Random random(1);
    std::vector<StampedEvent> events;
    const WallTime start = Timer::now();
    for (int tick = 0; tick < ticks; ++tick) {
        events.clear();
        // Ten presses or releases a second, which is busy play.
        if (random.below(6) == 0) {
            const Key key = std::array{Key::Left, Key::Right, Key::Space}.at(static_cast<std::size_t>(random.below(3)));
            events.emplace_back(WallTime{}, KeyEvent{key, !play.session().input().held(key)});
        }
        play.step(events);
        play.finishTick(nullptr, 60);
        // As often as the journal does in real time.
        if (tick % 24 == 0)
            recording->seal(Recording::Urgency::Now);
    }
    const Nanos playing = Timer::now() - start;
    const std::size_t inMemory =
        static_cast<std::size_t>(recording->bytes().size()) + recording->index().size() * sizeof(Recording::ChunkPlace);
    recording->bytes().spool();
    ReplayFile::save(arguments.at(0), *recording);

    Scene scene;
    double slowest = 0;
    for (int seek = 0; seek < 300; ++seek) {
        slowest =
            std::max(slowest, medianMs(1, [&] {
                         for (const std::int64_t target = play.beginSeek(random.below(ticks)); play.tick() < target;)
                             play.seekOneTick();
                         play.session().render(scene);
                         play.endSeek();
                     }));
    }
    return {{"slowest_seek_ms", slowest},
            {"play_percent", 100 * ratio(playing, 1h)},
            {"disk_mb", static_cast<double>(QFileInfo(arguments.at(0)).size()) / 1e6},
            {"memory_mb", static_cast<double>(inMemory) / 1e6}};
}

const bool addedReplays = addCase("hour", Needs::Core, hour);

} // namespace

} // namespace bench
