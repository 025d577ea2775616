#include <tickwork/workbench.h>

using namespace tickwork;

class Ball : public IGameLogic {
public:
    void input(const Input& input) override
    {
        m_steering.x = input.axis(Key::Left, Key::Right);
        m_steering.z = input.axis(Key::Up, Key::Down);
    }

    void update(const Tick& tick) override
    {
        m_position += m_steering * 4.0F * tick.dt;
        m_position.y = 0.5F + 2 * std::abs(std::sin(m_bounce += 3 * tick.dt));
    }

    void render(Scene& scene) const override
    {
        scene.clearColor = Color::rgb(0x102030);
        scene.add(Mesh::plane(), {.scale = glm::vec3(8), .color = Color::rgb(0x3a7d44)});
        scene.add(Mesh::sphere(), {.position = m_position, .color = Color::rgb(0xffb703)});
        scene.watch("x", m_position.x);
    }

private:
    glm::vec3 m_steering{0};
    glm::vec3 m_position{0, 0.5F, 0};
    float m_bounce = 0;
};

int main(int argc, char** argv)
{
    return runWorkbench(argc, argv, {describeGame<Ball>({.id = "ball", .title = "Ball", .keys = "Arrows: steer"})});
}
