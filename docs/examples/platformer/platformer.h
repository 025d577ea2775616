#pragma once

#include <tickwork/game.h>
#include <tickwork/texturefile.h>

#include <algorithm>
#include <set>
#include <utility>

class Platformer : public tickwork::IGameLogic {
public:
    static tickwork::GameInfo info(const std::filesystem::path& sheet)
    {
        using namespace tickwork;
        return describeCopyableGame<Platformer>({.id = "platformer",
                                                 .title = "Platformer",
                                                 .keys = "Arrows: run     Space: jump     Escape: menu",
                                                 .parameters = {textureParameter("sheet", sheet, {Filter::Nearest})},
                                                 .claimedKeys = {Key::Escape}});
    }

    void init(const tickwork::Setup& setup) override
    {
        m_sheet = *setup.parameters.file<tickwork::TexturePtr>("sheet");
        m_best = setup.stored.contains("best") ? static_cast<int>(setup.stored.at("best")) : 0;
    }

    void input(const tickwork::Input& input) override
    {
        using tickwork::Key;
        m_aspect = input.aspect();
        m_steering = std::clamp(input.axis(Key::Left, Key::Right) + input.axis(tickwork::Axis::LeftX), -1.0F, 1.0F);
        m_wantsJump = input.pressed(Key::Space) + input.pressed(Key::PadA) > 0;
        if (input.pressed(Key::Escape) + input.pressed(Key::PadStart) > 0)
            m_isInMenu = !m_isInMenu;
        if (m_isInMenu && input.pressed(Key::R) > 0) {
            m_hero = {.teleports = m_hero.teleports + 1};
            m_taken.clear();
            m_isInMenu = false;
        }
    }

    void update(const tickwork::Tick& tick) override
    {
        m_sheet = *tick.parameters.file<tickwork::TexturePtr>("sheet");
        if (m_isInMenu)
            return;
        if (m_wantsJump && m_hero.isStanding) {
            m_hero.rise = 14;
            tick.effect({.name = "jump"});
        }
        m_hero.rise = std::max(m_hero.rise - 36 * tick.dt, -20.0F);
        move({m_steering * 6 * tick.dt, 0});
        m_hero.isStanding = false;
        if (!move({0, m_hero.rise * tick.dt}))
            m_hero.isStanding = std::exchange(m_hero.rise, 0.0F) < 0;
        m_hero.facing = m_steering == 0 ? m_hero.facing : std::copysign(1.0F, m_steering);
        m_hero.stride = m_steering == 0 ? 0 : m_hero.stride + tick.dt;

        const glm::ivec2 cell(glm::floor(m_hero.position));
        if (tileAt(cell) == 'o' && m_taken.insert(idOf(cell)).second) {
            tick.effect({.name = "coin", .isMark = true});
            m_best = std::max(m_best, static_cast<int>(m_taken.size()));
            tick.store("best", m_best);
        }
    }

    void render(tickwork::Scene& scene) const override
    {
        using namespace tickwork;
        // The level's height fills the view, or its width if the view is wider than the level.
        const float halfHeight = std::min(height, width / m_aspect) / 2;
        const glm::vec2 half(std::min(halfHeight * m_aspect, width / 2), halfHeight);
        const glm::vec2 centre = glm::clamp(m_hero.position, half, glm::vec2(width, height) - half);
        scene.clearColor = Color::rgb(0x29366f);
        scene.camera = {.position = {centre, 10},
                        .target = {centre, 0},
                        .projection = Projection::Orthographic,
                        .extent = 2 * std::min(half.x, half.y),
                        .viewerCanOrbit = false,
                        .teleports = m_hero.teleports};

        for (glm::ivec2 cell(0); cell.y < std::ssize(level); ++cell.y) {
            for (cell.x = 0; cell.x < std::ssize(level[0]); ++cell.x) {
                if (tileAt(cell) != ' ' && !m_taken.contains(idOf(cell)))
                    scene.addSprite(m_sheet, {.id = idOf(cell),
                                              .position = {glm::vec2(cell) + 0.5F, 0},
                                              .region = picture(tileAt(cell) == '#' ? 4 : 5)});
            }
        }
        const int pose = !m_hero.isStanding ? 3 : m_hero.stride > 0 ? 1 + static_cast<int>(m_hero.stride * 8) % 2 : 0;
        scene.addSprite(m_sheet, {.id = 1,
                                  .position = {m_hero.position, 1},
                                  .size = {m_hero.facing, 1},
                                  .region = picture(pose),
                                  .teleports = m_hero.teleports});

        scene.addText("Coins " + std::to_string(m_taken.size()) + "     Best " + std::to_string(m_best));
        if (m_isInMenu)
            scene.addText("Paused\nEscape: go on\nR: start again", {.anchor = Anchor::Center, .size = 24});
        scene.watch("x", m_hero.position.x);
        scene.watch("camera x", centre.x);
        scene.watch("best", m_best);
        scene.watch("in menu", m_isInMenu ? 1 : 0);
    }

private:
    static constexpr std::array<std::string_view, 10> level{
        "                                        ", "                                        ",
        "                  o o                   ", "                 #####          o       ",
        "           o                   ###      ", "          ####         o                ",
        "                      ###   ##       o  ", "       ##                           ### ",
        "    o       o      o          o         ", "########################################",
    };
    static constexpr auto width = static_cast<float>(level[0].size());
    static constexpr auto height = static_cast<float>(level.size());

    /// Y is up, and all round the level is a wall.
    static char tileAt(glm::ivec2 cell)
    {
        if (cell.x < 0 || cell.y < 0 || cell.x >= std::ssize(level[0]) || cell.y >= std::ssize(level))
            return '#';
        return level.at(level.size() - 1 - static_cast<std::size_t>(cell.y))[static_cast<std::size_t>(cell.x)];
    }
    static std::uint32_t idOf(glm::ivec2 cell) { return static_cast<std::uint32_t>(2 + cell.y * 1000 + cell.x); }
    /// The sheet is one row of pictures, of 8 by 8 pixels each.
    static tickwork::Region picture(int number) { return {static_cast<float>(number * 8), 0, 8, 8}; }

    /// In small steps, up to the first wall. False if there was one.
    bool move(glm::vec2 way)
    {
        for (int step = 0; step < 64; ++step) {
            const glm::vec2 next = m_hero.position + way / 64.0F;
            for (const glm::vec2 corner : {glm::vec2(-0.3F, -0.5F), {0.3F, -0.5F}, {-0.3F, 0.4F}, {0.3F, 0.4F}}) {
                if (tileAt(glm::ivec2(glm::floor(next + corner))) == '#')
                    return false;
            }
            m_hero.position = next;
        }
        return true;
    }

    struct Hero {
        glm::vec2 position{1.5F, 1.5F};
        float rise = 0;
        float facing = 1;
        float stride = 0;
        bool isStanding = true;
        std::uint32_t teleports = 0;
    };

    tickwork::TexturePtr m_sheet;
    Hero m_hero;
    std::set<std::uint32_t> m_taken;
    int m_best = 0;
    float m_aspect = 1.25F;
    float m_steering = 0;
    bool m_wantsJump = false;
    bool m_isInMenu = false;
};
