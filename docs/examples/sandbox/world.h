#pragma once

#include <tickwork/game.h>

#include <box2d/box2d.h>

#include <cstring>

/// What the window's table shows of one box.
struct Row {
    std::string name;
    glm::vec2 position{0};
};

/// All that changes it comes as a message, so all of it is recorded and can be rewound.
class World : public tickwork::IGameLogic {
public:
    void init(const tickwork::Setup& /*setup*/) override { addBody(b2_staticBody, {0, -0.5F}, {16, 1}); }

    void receive(const tickwork::Message& message) override
    {
        if (message.name == "spawn") {
            m_boxes.push_back({addBody(b2_dynamicBody, read<glm::vec2>(message), {1, 1}),
                               "Box " + std::to_string(m_boxes.size() + 1)});
            m_selected = m_boxes.size() - 1;
        } else if (message.name == "select") {
            m_selected = read<std::uint32_t>(message) - 1;
        } else if (m_selected < m_boxes.size()) {
            edit(m_boxes[m_selected], message);
        }
    }

    void update(const tickwork::Tick& tick) override { m_world.Step(tick.dt, 8, 3); }

    void render(tickwork::Scene& scene) const override
    {
        using namespace tickwork;
        scene.clearColor = Color::rgb(0x151a24);
        scene.camera = {.position = {0, 4, 10},
                        .target = {0, 4, 0},
                        .projection = Projection::Orthographic,
                        .viewerCanOrbit = false};
        scene.add(Mesh::cube(), {.position = {0, -0.5F, 0}, .scale = {16, 1, 1}, .color = Color::rgb(0x566078)});

        std::vector<Row> rows;
        for (const Box& box : m_boxes) {
            const glm::vec3 position(box.body->GetPosition().x, box.body->GetPosition().y, 0);
            const Color color = Color::rgb(rows.size() == m_selected ? 0xffb703 : 0x3d9bff);
            rows.push_back({box.name, position});
            const auto id = static_cast<std::uint32_t>(rows.size());
            scene.add(Mesh::cube(),
                      {id, position, glm::angleAxis(box.body->GetAngle(), glm::vec3(0, 0, 1)), glm::vec3(1), color});
            scene.addText(box.name, {.anchor = Anchor::Bottom, .size = 13},
                          TextPlace{id, position + glm::vec3(0, 0.7F, 0)});
        }
        scene.publish(std::move(rows));
    }

private:
    struct Box {
        b2Body* body;
        std::string name;
    };

    template <typename T>
    static T read(const tickwork::Message& message)
    {
        T value{};
        std::memcpy(&value, message.bytes.data(), std::min(sizeof value, message.bytes.size()));
        return value;
    }

    static void edit(Box& box, const tickwork::Message& message)
    {
        if (message.name == "rename") {
            box.name = message.bytes;
        } else if (message.name == "drag") {
            const auto place = read<glm::vec2>(message);
            box.body->SetType(b2_staticBody);
            box.body->SetTransform({place.x, place.y}, box.body->GetAngle());
        } else if (message.name == "drop") {
            box.body->SetType(b2_dynamicBody);
        }
    }

    b2Body* addBody(b2BodyType type, glm::vec2 position, glm::vec2 size)
    {
        b2BodyDef definition;
        definition.type = type;
        definition.position = {position.x, position.y};
        b2PolygonShape shape;
        shape.SetAsBox(size.x / 2, size.y / 2);
        b2Body* body = m_world.CreateBody(&definition);
        body->CreateFixture(&shape, 1);
        return body;
    }

    b2World m_world{{0, -10}};
    std::vector<Box> m_boxes;
    std::size_t m_selected = 0;
};
