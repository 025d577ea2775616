// Games with planted bugs, for the tests and the benchmark of `explore`. With "hints" off they watch nothing, so the
// search is blind. Each also exists as ID-uncopyable.
#include <tickwork/workbench.h>

#include <QDeadlineTimer>
#include <QTimer>

#include <cstdlib>
#include <thread>

using namespace tickwork;

namespace {

struct Planted : IGameLogic {
    void init(const Setup& setup) override { hints = setup.parameters.isOn("hints"); }
    void update(const Tick& tick) override { now = tick.number; }
    void watch(Scene& scene, const char* name, double value) const
    {
        if (hints)
            scene.watch(name, value);
    }

    bool hints = true;
    std::int64_t now = 0;
};

/// Ten letters in order. Any other letter starts it again.
struct Lock : Planted {
    void input(const Input& input) override
    {
        constexpr std::string_view code = "OPENSESAME";
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            if (input.pressed(static_cast<Key>(letter)) > 0)
                progress = letter == code.at(progress) ? progress + 1 : 0;
            if (progress == code.size())
                throw std::logic_error("the lock opened");
        }
    }
    void render(Scene& scene) const override
    {
        watch(scene, "clock", static_cast<double>(now));
        watch(scene, "progress", static_cast<double>(progress));
    }

    std::size_t progress = 0;
};

/// One corridor that winds through a square of 41 by 41 units, some 800 long. A unit takes four ticks.
struct Maze : Planted {
    static bool isOpen(glm::vec2 point)
    {
        const glm::ivec2 cell = glm::floor(point);
        const int gapInWall = cell.y % 4 == 1 ? 40 : 0;
        return cell.x >= 0 && cell.x <= 40 && cell.y >= 0 && cell.y <= 40 && (cell.y % 2 == 0 || cell.x == gapInWall);
    }
    void input(const Input& input) override
    {
        for (const glm::vec2 step :
             {glm::vec2(input.axis(Key::Left, Key::Right), 0), {0, input.axis(Key::Down, Key::Up)}}) {
            if (isOpen(place + step / 4.0F))
                place += step / 4.0F;
        }
        if (place.x >= 40 && place.y >= 40)
            throw std::logic_error("the far end");
    }
    void render(Scene& scene) const override
    {
        watch(scene, "x", place.x);
        watch(scene, "y", place.y);
    }

    glm::vec2 place{0.5F};
};

/// It reads every key, and two of them in one tick put a NaN into its scene.
struct Chord : Planted {
    void input(const Input& input) override
    {
        for (const Key key : allKeys())
            presses += input.pressed(key);
        if (input.pressed(Key::Q) > 0 && input.pressed(Key::F7) > 0)
            size = NAN;
    }
    void render(Scene& scene) const override { scene.add(Mesh::cube(), {.scale = glm::vec3(size)}); }

    int presses = 0;
    float size = 1;
};

/// It hangs at a click on its right edge, if the stick is down and its button has been pressed.
struct Devices : Planted {
    void receive(const Message& message) override { isArmed = message.name == "arm"; }
    void input(const Input& input) override
    {
        for (const Click& click : input.clicks()) {
            while (isArmed && click.position.x > 1 && input.axis(Axis::LeftY) < -0.9F)
                std::this_thread::sleep_for(std::chrono::seconds(1));
        }
    }
    void render(Scene& /*scene*/) const override {}

    bool isArmed = false;
};

/// From the tick "after" on, it crashes at Z if X and then Y were pressed at any time before.
struct Late : Planted {
    void input(const Input& input) override
    {
        if (input.pressed(std::array{Key::X, Key::Y, Key::Z}.at(stage)) > 0 && (stage < 2 || isDue) && ++stage == 3)
            std::abort();
    }
    void update(const Tick& tick) override { isDue = tick.number >= tick.parameters.integer("after"); }
    void render(Scene& /*scene*/) const override {}

    std::size_t stage = 0;
    bool isDue = false;
};

/// It counts its ticks in a static, so only a process that has run many of them fails.
struct Leaky : Planted {
    void update(const Tick& /*tick*/) override
    {
        if (++ticks == 50'000)
            throw std::logic_error("worn out");
    }
    void render(Scene& scene) const override { scene.watch("ticks", ticks); }

    static inline int ticks = 0;
};

/// The tutorial's ball.
struct Ball : Planted {
    void input(const Input& input) override
    {
        steering = {input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down)};
    }
    void update(const Tick& tick) override
    {
        place += steering * 4.0F * tick.dt;
        if (isSlow)
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    void render(Scene& scene) const override { scene.watch("x", place.x + offset); }

    glm::vec2 steering{0};
    glm::vec2 place{0};
    /// These stand for later builds of the game.
    bool isSlow = qEnvironmentVariableIsSet("SLOW");
    float offset = qEnvironmentVariableIsSet("CHANGED") ? 1 : 0;
};

/// P picks up a key, and Space uses one. Using none is one bug, and walking past the last room is another. Both throw
/// the same exception or, with "aborts", end in the same call of `abort`.
struct TwoBugs : Planted {
    void init(const Setup& setup) override { aborts = setup.parameters.isOn("aborts"); }
    [[gnu::noinline]] void check(bool holds) const
    {
        if (!holds)
            aborts ? std::abort() : throw std::out_of_range("out of range");
    }
    void input(const Input& input) override
    {
        keys += input.pressed(Key::P) > 0 ? 1 : 0;
        if (input.pressed(Key::Space) == 0)
            return;
        check(keys-- > 0);
        check(++room < 3);
        ++steps;
    }
    void render(Scene& scene) const override { scene.watch("room", room); }

    bool aborts = false;
    int keys = 0;
    int room = 0;
    int steps = 0;
};

/// Each tick in which Space is down loses 100 kB.
struct Leaks : Planted {
    void input(const Input& input) override
    {
        if (input.held(Key::Space))
            lost = new std::string(100'000, 'x');
    }
    void render(Scene& /*scene*/) const override {}

    std::string* volatile lost = nullptr;
};

/// It stands in for MuJoCo: each copy reserves 16 MB that it never touches.
struct Arena : Ball {
    Arena() { arena.reserve(16 << 20); }
    Arena(const Arena& other) : Ball(other) { arena.reserve(16 << 20); }

    std::vector<char> arena;
};

/// It is `cleanup` and not the destructor that frees its world, so its copies never do.
struct Bulky : Ball {
    Bulky() = default;
    Bulky(const Bulky& other) : Ball(other), world(new std::string(*other.world)) {}
    void cleanup() override { delete world; }

    std::string* world = new std::string(1 << 20, 'x');
};

/// Its `cleanup` aborts if Q has been pressed three times.
struct Untidy : Planted {
    void input(const Input& input) override { presses += input.pressed(Key::Q); }
    void render(Scene& scene) const override { scene.watch("presses", presses); }
    void cleanup() override
    {
        if (presses >= 3)
            std::abort();
    }

    int presses = 0;
};

/// Its copy forgets its world, and so crashes.
struct Hollow : Planted {
    Hollow() = default;
    Hollow(const Hollow& other) : Planted(other), world() {}
    void render(Scene& scene) const override { scene.watch("world", world ? *world : (std::abort(), 0)); }

    std::unique_ptr<int> world = std::make_unique<int>(1);
};

/// From tick 1000 on, its copies share a count that it relies on.
struct SharesLate : Planted {
    void update(const Tick& tick) override
    {
        if (tick.number > 1000 && ++*age != tick.number - 1000)
            throw std::logic_error("not its age");
    }
    void render(Scene& /*scene*/) const override {}

    std::shared_ptr<int> age = std::make_shared<int>(0);
};

/// As a library that may be set up only once.
struct Once : Ball {
    void init(const Setup& /*setup*/) override
    {
        if (std::exchange(isSetUp, true))
            std::abort();
    }

    static inline bool isSetUp = false;
};

struct Threaded : Ball {
    void update(const Tick& tick) override
    {
        if (tick.number == 3)
            std::thread([] { throw std::logic_error("on a thread"); }).join();
    }
};

template <typename Game>
void addBothKinds(std::vector<GameInfo>& games, const std::string& id)
{
    std::vector<Parameter> parameters{{.name = "hints", .kind = Parameter::Kind::Toggle, .initial = 1},
                                      {.name = "after", .maximum = 1e6}};
    if (std::is_same_v<Game, TwoBugs>)
        parameters.push_back({.name = "aborts", .kind = Parameter::Kind::Toggle});
    if (std::is_same_v<Game, Devices>)
        parameters.push_back({.name = "arm", .kind = Parameter::Kind::Action});
    games.push_back(describeCopyableGame<Game>({.id = id, .parameters = parameters}));
    games.push_back(describeGame<Game>({.id = id + "-uncopyable", .parameters = parameters}));
}

/// Taps the keys that PLAYER_KEYS names, each in a tick of its own.
void tapKeys(GameEngine& engine)
{
    const auto next = [&engine, names = qEnvironmentVariable("PLAYER_KEYS").split(' ', Qt::SkipEmptyParts),
                       pause = QDeadlineTimer()]() mutable {
        if (names.isEmpty() || !pause.hasExpired())
            return;
        pause.setRemainingTime(50);
        const Key key = names.takeFirst() == "P" ? Key::P : Key::Space;
        engine.setKey(key, true);
        engine.setKey(key, false);
    };
    QObject::connect(&engine, &GameEngine::statsUpdated, next);
}

/// With BUSY_PLAYER set, a letter goes down or up in every millisecond.
void playBusily(GameEngine& engine)
{
    auto* timer = new QTimer(&engine);
    timer->callOnTimeout([&engine, random = Random(1)]() mutable {
        engine.setKey(static_cast<Key>('A' + random.below(26)), random.below(2) == 0);
    });
    if (qEnvironmentVariableIsSet("BUSY_PLAYER"))
        timer->start(1);
}

} // namespace

int main(int argc, char** argv)
{
    std::vector<GameInfo> games;
    addBothKinds<Ball>(games, "ball");
    addBothKinds<Lock>(games, "lock");
    addBothKinds<Maze>(games, "maze");
    addBothKinds<Chord>(games, "chord");
    addBothKinds<Devices>(games, "devices");
    addBothKinds<Late>(games, "late");
    addBothKinds<Leaky>(games, "leaky");
    addBothKinds<TwoBugs>(games, "two-bugs");
    addBothKinds<Leaks>(games, "leaks");
    addBothKinds<Arena>(games, "arena");
    addBothKinds<Bulky>(games, "bulky");
    addBothKinds<Untidy>(games, "untidy");
    addBothKinds<Hollow>(games, "hollow");
    addBothKinds<SharesLate>(games, "shares-late");
    addBothKinds<Once>(games, "once");
    addBothKinds<Threaded>(games, "threaded");
    // As a program that allows only one instance at a time, or one whose second instance has no licence.
    if (argc > 1 && std::string_view(argv[1]) == "--language" && qEnvironmentVariableIsSet("SECOND_COPY")) {
        if (qgetenv("SECOND_COPY") == "waits")
            std::this_thread::sleep_for(std::chrono::hours(1));
        std::fputs("already running\n", stderr);
        return 1;
    }
    return runWorkbench(argc, argv, games,
                        {.prepare = qEnvironmentVariableIsSet("PLAYER_KEYS") ? tapKeys : playBusily});
}
