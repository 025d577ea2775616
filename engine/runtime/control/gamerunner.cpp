#include "gamesession.h"
#include "parameterfile.h"
#include "parametervalues.h"
#include "replaycursor.h"
#include "replayfile.h"
#include "usererror.h"

#include <tickwork/gamerunner.h>

namespace tickwork {

namespace {

std::size_t parameterIndex(const GameInfo& game, std::string_view name, bool isFile)
{
    const auto index = findParameter(game.parameters, name, isFile);
    if (!index)
        throw std::invalid_argument("the game declares no such parameter: " + std::string(name));
    return *index;
}

StartState startOf(const GameInfo& game, const RunnerOptions& options)
{
    StartState start{options.seed, options.ups, initialValues(game.parameters), options.stored};
    for (const auto& [name, value] : options.parameters) {
        const std::size_t index = parameterIndex(game, name, false);
        start.values[index].number = nearestAllowed(game.parameters[index], value);
    }
    for (const auto& [name, path] : options.files) {
        const std::size_t index = parameterIndex(game, name, true);
        start.values[index].file =
            loadParameterFile(game.parameters[index], QString::fromStdU16String(path.u16string()));
    }
    loadDefaultFiles(game.parameters, start.values);
    return start;
}

} // namespace

struct GameRunner::Private {
    /// Without a replay the recording is empty, and past its end a cursor adds no input to the caller's.
    explicit Private(const std::shared_ptr<Recording>& recording)
        : game(recording->game()), replay(recording), output{{}, recording->start().stored}
    {
        replay.deliverMessages();
    }

    std::shared_ptr<const GameInfo> game;
    ReplayCursor replay;
    GameSession& session = replay.session();
    Scene scene;
    TickOutput output;
};

GameRunner::GameRunner(GameInfo game, const RunnerOptions& options)
{
    const StartState start = startOf(game, options);
    d = std::make_unique<Private>(
        std::make_shared<Recording>(std::make_shared<const GameInfo>(std::move(game)), start));
}

GameRunner::GameRunner(std::unique_ptr<Private> data) : d(std::move(data)) {}

GameRunner GameRunner::fromReplay(GameInfo game, const std::filesystem::path& replay)
{
    const ReplayFile file = ReplayFile::open(QString::fromStdU16String(replay.u16string()), {std::move(game)});
    if (file.isDamaged)
        throw UserError(file.note);
    // A test is there to see whether the game still crashes.
    file.recording->setCrash(std::nullopt);
    return GameRunner(std::make_unique<Private>(file.recording));
}

GameRunner::GameRunner(GameRunner&& other) noexcept = default;

GameRunner::~GameRunner()
{
    try {
        if (d)
            d->session.finish();
    } catch (const GameError& error) {
        qWarning("The game threw from cleanup(): %s", error.what());
    }
}

void GameRunner::press(Key key)
{
    d->session.apply(KeyEvent{key, true});
    if (key >= Key::MouseLeft && key <= Key::MouseMiddle) {
        const glm::vec2 position = d->session.input().pointer();
        // Not into the scene that the caller may be holding.
        Scene scene;
        d->session.render(scene);
        d->session.apply(Click{key, position, scene.camera.rayAt(position)});
    }
}

void GameRunner::release(Key key)
{
    d->session.apply(KeyEvent{key, false});
}

void GameRunner::movePointer(glm::vec2 position, glm::vec2 delta)
{
    d->session.apply(PointerEvent{position, delta});
}

void GameRunner::turnWheel(float notches)
{
    d->session.apply(WheelEvent{notches});
}

void GameRunner::setParameter(std::string_view name, double value)
{
    const std::size_t index = parameterIndex(*d->game, name, false);
    d->session.apply(ParameterEvent{index, {nearestAllowed(d->game->parameters[index], value)}});
}

void GameRunner::setAxis(Axis axis, float value)
{
    d->session.apply(AxisEvent::inRange(axis, value));
}

void GameRunner::setAspect(float aspect)
{
    d->session.apply(AspectEvent{aspect});
}

void GameRunner::type(std::string_view text)
{
    d->session.apply(TextEvent{std::string(text)});
}

void GameRunner::send(std::string_view name, std::string_view bytes)
{
    d->session.receive({std::string(name), std::string(bytes)});
}

void GameRunner::run(std::int64_t ticks)
{
    for (; ticks > 0; --ticks) {
        d->replay.step();
        TickOutput& output = d->session.output();
        std::move(output.effects.begin(), output.effects.end(), std::back_inserter(d->output.effects));
        for (const auto& [name, value] : output.stored)
            d->output.stored[name] = value;
        d->output.quits = d->output.quits || output.quits;
        d->replay.deliverMessages();
    }
}

bool GameRunner::hasQuit() const
{
    return d->output.quits;
}

std::vector<Effect> GameRunner::takeEffects()
{
    return std::exchange(d->output.effects, {});
}

const StoredValues& GameRunner::stored() const
{
    return d->output.stored;
}

std::int64_t GameRunner::replayLength() const
{
    return d->replay.length();
}

std::int64_t GameRunner::tick() const
{
    return d->session.tick();
}

const Scene& GameRunner::scene()
{
    d->session.render(d->scene);
    return d->scene;
}

double GameRunner::watched(std::string_view name)
{
    for (const WatchedValue& value : scene().watched()) {
        if (value.name == name)
            return value.value;
    }
    throw std::invalid_argument("the scene watches no value named " + std::string(name));
}

} // namespace tickwork
