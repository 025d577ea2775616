#pragma once

#include <tickwork/gamerunner.h>

#include <algorithm>
#include <numbers>

/// A rod of one metre that a motor tries to hold upright. Left and Right push it.
class Pendulum : public tickwork::IGameLogic {
public:
    static tickwork::GameInfo info()
    {
        return tickwork::describeCopyableGame<Pendulum>(
            {.id = "pendulum",
             .keys = "Left, Right: push",
             .parameters = {{.name = "kp", .help = "Torque for each radian of tilt", .initial = 14, .maximum = 100},
                            {.name = "kd", .help = "Torque for each radian a second", .initial = 0.5, .maximum = 20}}});
    }

    void input(const tickwork::Input& input) override
    {
        m_push = 4 * input.axis(tickwork::Key::Left, tickwork::Key::Right);
    }

    void update(const tickwork::Tick& tick) override
    {
        const double wanted = -tick.parameters.number("kp") * m_angle - tick.parameters.number("kd") * m_speed;
        const double torque = std::clamp(wanted, -12.0, 12.0);
        m_speed += (9.81 * std::sin(m_angle) + torque + m_push) * tick.dt;
        m_angle = std::remainder(m_angle + m_speed * tick.dt, 2 * std::numbers::pi);
        m_cost += (m_angle * m_angle + torque * torque / 2000) * tick.dt;

        // At 1000 UPS `render` sees only some ticks, so the values are watched here.
        tick.watch("angle", m_angle, "rad");
        tick.watch("speed", m_speed, "rad/s");
        tick.watch("torque", torque, "N m");
        tick.watch("cost", m_cost);

        if (tick.number % 10 != 0)
            return;
        if (m_trail.size() == 300)
            m_trail.erase(m_trail.begin());
        for (glm::vec3& point : m_trail)
            point.y += 0.002F;
        m_trail.push_back(tip());
    }

    void render(tickwork::Scene& scene) const override
    {
        using namespace tickwork;
        scene.clearColor = Color::rgb(0x151a24);
        scene.camera = {
            .position = {0, 0.4F, 5}, .target = {0, 0.4F, 0}, .projection = Projection::Orthographic, .extent = 3};
        scene.add(Mesh::cube(),
                  {.position = {0, -0.1F, -0.1F}, .scale = glm::vec3(0.25F), .color = Color::rgb(0x566078)});
        scene.add(Mesh::cube(), {.position = tip() / 2.0F,
                                 .rotation = glm::angleAxis(static_cast<float>(-m_angle), glm::vec3(0, 0, 1)),
                                 .scale = {0.04F, 1, 0.04F}});
        scene.add(Mesh::sphere(), {.position = tip(), .scale = glm::vec3(0.2F), .color = Color::rgb(0xffb703)});
        scene.addPolyline(m_trail, {.width = 3, .color = Color::rgb(0x3d9bff)});
        scene.addText("motor", {.anchor = Anchor::Top, .size = 13}, TextPlace{.position = {0, -0.3F, 0}});
    }

private:
    glm::vec3 tip() const { return {std::sin(m_angle), std::cos(m_angle), 0}; }

    double m_angle = 0.4;
    double m_speed = 0;
    double m_push = 0;
    double m_cost = 0;
    std::vector<glm::vec3> m_trail;
};

/// A pair of gains, and what they cost in tilt and effort over the first five seconds.
struct Trial {
    double cost;
    double kp;
    double kd;
};

/// The best of twenty values of kd. Each runner has a game of its own, so any number of these can run at once.
inline Trial bestWith(double kp)
{
    Trial best{INFINITY, kp, 0};
    for (int kd = 1; kd <= 20; ++kd) {
        tickwork::GameRunner runner(Pendulum::info(),
                                    {.ups = tickwork::Rate(1000), .parameters = {{"kp", kp}, {"kd", kd}}});
        runner.run(5000);
        if (const double cost = runner.watched("cost"); cost < best.cost)
            best = {cost, kp, static_cast<double>(kd)};
    }
    return best;
}
