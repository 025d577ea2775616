// A MuJoCo model as a game. With STEP_BACK set, it runs ten minutes of game time, and then times steps back.
#include <tickwork/workbench.h>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <mujoco/mujoco.h>

#include <cstdio>

using namespace tickwork;

namespace {

/// MuJoCo's state lives behind pointers. Copies share the model, which never changes, and each has data of its own.
class World {
public:
    World() : m_model(mj_loadXML(MODEL, nullptr, nullptr, 0), mj_deleteModel), m_data(mj_makeData(m_model.get())) {}
    World(const World& other) : m_model(other.m_model), m_data(mj_copyData(nullptr, m_model.get(), other.m_data)) {}
    World& operator=(const World&) = delete;
    ~World() { mj_deleteData(m_data); }

    const mjModel& model() const { return *m_model; }
    mjData& data() const { return *m_data; }

private:
    std::shared_ptr<const mjModel> m_model;
    mjData* m_data;
};

/// The arrow keys move its legs. With "bug" on, it throws once Left, Up and Right have each been held alone for a
/// second, in that order. With "hints" on, it watches how far that has come.
class Crawler : public IGameLogic {
public:
    void input(const Input& input) override
    {
        m_steering = {input.axis(Key::Left, Key::Right), input.axis(Key::Down, Key::Up)};
        const Key next = std::array{Key::Left, Key::Up, Key::Right}.at(m_holds);
        m_isNextHeld = std::ranges::all_of(std::array{Key::Left, Key::Right, Key::Up, Key::Down},
                                           [&](Key key) { return input.held(key) == (key == next); });
    }
    void update(const Tick& tick) override
    {
        for (int motor = 0; motor < m_world.model().nu; ++motor)
            m_world.data().ctrl[motor] = 0.4 * (motor % 3 == 0 ? m_steering.x : m_steering.y);
        mj_step(&m_world.model(), &m_world.data());

        m_heldFor = m_isNextHeld ? m_heldFor + tick.dt : 0;
        if (m_heldFor >= 1 && tick.parameters.isOn("bug")) {
            m_heldFor = 0;
            if (++m_holds == 3)
                throw std::logic_error("three holds");
        }
        if (tick.parameters.isOn("hints"))
            tick.watch("holds", static_cast<double>(m_holds));
    }
    void render(Scene& scene) const override
    {
        const mjData& data = m_world.data();
        for (std::ptrdiff_t geom = 1; geom < m_world.model().ngeom; ++geom) {
            const mjtNum* place = data.geom_xpos + 3 * geom;
            scene.add(Mesh::cube(), {.position = glm::dvec3(place[0], place[2], -place[1]), .scale = glm::vec3(0.1F)});
        }
        scene.watch("height", data.qpos[2]);
        scene.watch("hip", data.qpos[7]);
    }

private:
    World m_world;
    glm::vec2 m_steering{0};
    bool m_isNextHeld = false;
    float m_heldFor = 0;
    std::size_t m_holds = 0;
};

/// The first step back is from the live end. Each of the others follows a seek to a random tick.
void timeStepsBack(GameEngine& engine)
{
    constexpr int length = 600'000;
    if (!qEnvironmentVariableIsSet("STEP_BACK"))
        return;
    QObject::connect(&engine, &GameEngine::statsUpdated, [&engine] {
        if (engine.tick() >= length && engine.state() == GameEngine::State::Running)
            engine.pause();
    });
    QObject::connect(&engine, &GameEngine::settled,
                     [&engine, random = Random(1), watch = QElapsedTimer(), times = std::vector<qint64>()]() mutable {
                         if (engine.state() != GameEngine::State::Paused)
                             return;
                         if (!watch.isValid()) {
                             watch.start();
                             return engine.seek(engine.tick() - 1);
                         }
                         times.push_back(watch.elapsed());
                         watch.invalidate();
                         if (times.size() < 200)
                             return engine.seek(1 + random.below(length));
                         std::printf("The first step back took %lld ms, and the slowest of 200 took %lld ms.\n",
                                     times.front(), *std::max_element(times.begin(), times.end()));
                         QCoreApplication::exit();
                     });
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<Parameter> parameters{{.name = "bug", .kind = Parameter::Kind::Toggle},
                                            {.name = "hints", .kind = Parameter::Kind::Toggle}};
    return runWorkbench(argc, argv, {describeCopyableGame<Crawler>({.id = "crawler", .parameters = parameters})},
                        {.settings = {.ups = Rate(1000)}, .prepare = timeStepsBack});
}
