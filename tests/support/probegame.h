#pragma once

#include <tickwork/game.h>

namespace testing {

/// A game whose calls a test supplies. They run on the loop thread.
struct Script {
    std::function<void(const tickwork::Setup&)> init = [](auto&) {};
    std::function<void(const tickwork::Input&)> input = [](auto&) {};
    std::function<void(const tickwork::Tick&)> update = [](auto&) {};
    std::function<void(tickwork::Scene&)> render = [](auto&) {};
    std::function<void()> cleanup = [] {};
};

inline tickwork::GameInfo scripted(const Script& script, std::vector<tickwork::Parameter> parameters = {})
{
    struct Game : tickwork::IGameLogic {
        explicit Game(Script calls) : script(std::move(calls)) {}
        void init(const tickwork::Setup& setup) override { script.init(setup); }
        void input(const tickwork::Input& input) override { script.input(input); }
        void update(const tickwork::Tick& tick) override { script.update(tick); }
        void render(tickwork::Scene& scene) const override { script.render(scene); }
        void cleanup() override { script.cleanup(); }
        Script script;
    };
    return {.id = "scripted", .parameters = std::move(parameters), .create = [script] {
                return std::make_unique<Game>(script);
            }};
}

/// Watches what it has seen of the Up key, the pointer and the wheel.
class InputCounter : public tickwork::IGameLogic {
public:
    void input(const tickwork::Input& input) override
    {
        m_presses += input.pressed(tickwork::Key::Up);
        m_releases += input.released(tickwork::Key::Up);
        m_moved += input.pointerDelta();
        m_wheel += input.wheel();
        m_last = input;
    }
    void update(const tickwork::Tick& /*tick*/) override {}
    void render(tickwork::Scene& scene) const override
    {
        scene.watch("presses", m_presses);
        scene.watch("releases", m_releases);
        scene.watch("held", m_last.held(tickwork::Key::Up));
        scene.watch("moved x", m_moved.x);
        scene.watch("x", m_last.pointer().x);
        scene.watch("y", m_last.pointer().y);
        scene.watch("wheel", m_wheel);
    }

    static tickwork::GameInfo info() { return tickwork::describeCopyableGame<InputCounter>({.id = "counter"}); }

private:
    int m_presses = 0;
    int m_releases = 0;
    glm::vec2 m_moved{0};
    float m_wheel = 0;
    tickwork::Input m_last;
};

} // namespace testing
