// A swarm of robots that circles the pointer. It draws nothing: it publishes where they are, for any kind of view.
#pragma once

#include <tickwork/game.h>

#include <cmath>
#include <cstring>

/// As `Input::pointer`: from the view's centre, Y up, where 1 is half of its shorter side. There are always 200.
using Places = std::vector<glm::vec2>;

class Robots : public tickwork::IGameLogic {
public:
    static tickwork::GameInfo info()
    {
        return tickwork::describeCopyableGame<Robots>(
            {.id = "robots", .parameters = {{.name = "pace", .initial = 3, .minimum = 0.5, .maximum = 10}}});
    }

    void input(const tickwork::Input& input) override
    {
        m_centre = input.pointer();
        m_isSpread = input.active(tickwork::Key::Space);
    }

    void receive(const tickwork::Message& message) override
    {
        if (message.name == "wind" && message.bytes.size() == sizeof m_wind)
            std::memcpy(&m_wind, message.bytes.data(), sizeof m_wind);
    }

    void update(const tickwork::Tick& tick) override
    {
        m_turn = std::fmod(m_turn + tick.dt, glm::two_pi<float>());
        const float share = 1 - std::exp(-static_cast<float>(tick.parameters.number("pace")) * tick.dt);
        for (std::size_t i = 0; i < m_places.size(); ++i) {
            const auto number = static_cast<float>(i);
            const float radius = 0.015F * std::sqrt(number) + (m_isSpread ? 0.5F : 0);
            const float angle = m_turn + 2.4F * number;
            const glm::vec2 goal = m_centre + radius * glm::vec2(std::cos(angle) + m_wind, std::sin(angle));
            m_places[i] = glm::mix(m_places[i], goal, share);
        }
    }

    void render(tickwork::Scene& scene) const override
    {
        scene.publish(m_places);
        scene.watch("distance", glm::distance(m_places.front(), m_centre));
    }

private:
    Places m_places = Places(200);
    glm::vec2 m_centre{0};
    bool m_isSpread = false;
    float m_turn = 0;
    float m_wind = 0;
};
