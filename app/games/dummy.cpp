#include "games.h"

#include <algorithm>

namespace games {

namespace {

using namespace tickwork;

/// The book's DummyGame. Its 0.01 a tick at 30 UPS is written as a rate, so that it is the same at any UPS.
class Dummy : public IGameLogic {
public:
    void input(const Input& input) override
    {
        m_direction = input.active(Key::Up) ? 1.0F : input.active(Key::Down) ? -1.0F : 0.0F;
    }

    void update(const Tick& tick) override { m_grey = std::clamp(m_grey + m_direction * 0.3F * tick.dt, 0.0F, 1.0F); }

    void render(Scene& scene) const override
    {
        scene.clearColor = {m_grey, m_grey, m_grey};
        scene.watch("grey", m_grey);
    }

private:
    float m_direction = 0;
    float m_grey = 0;
};

} // namespace

GameInfo dummy()
{
    return describeCopyableGame<Dummy>(
        {.id = "dummy",
         .title = QT_TRANSLATE_NOOP("games", "Dummy"),
         .description = QT_TRANSLATE_NOOP("games", "The book's game: Up and Down change the grey of the screen."),
         .keys = QT_TRANSLATE_NOOP("games", "Hold the Up key to lighten the screen, and Down to darken it")});
}

} // namespace games
