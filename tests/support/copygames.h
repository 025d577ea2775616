#pragma once

#include <tickwork/game.h>

/// Games whose `age` must always equal the tick. All but the first are copied wrongly.
namespace testing::copied {

using namespace tickwork;

struct Sound : IGameLogic {
    void update(const Tick& /*tick*/) override { ++age; }
    void render(Scene& scene) const override { scene.watch("age", age); }
    int age = 0;
};

/// Its copies share the count from tick `first` on. Before that, they are sound.
template <int first>
struct Shares : IGameLogic {
    void update(const Tick& tick) override { ++(tick.number < first ? own : *shared); }
    void render(Scene& scene) const override { scene.watch("age", own + *shared); }
    int own = 0;
    std::shared_ptr<int> shared = std::make_shared<int>(0);
};

/// Like that, but what they share shows only in the next tick, as a generator of random numbers would.
struct SharesUnseen : Sound {
    void update(const Tick& tick) override { age = tick.number < 100 ? age + 1 : 99 + ++*draws; }
    std::shared_ptr<int> draws = std::make_shared<int>(0);
};

/// The compiler's copy of it frees the same memory twice.
struct OwnsRawPointer : IGameLogic {
    OwnsRawPointer() = default;
    OwnsRawPointer(const OwnsRawPointer&) = default;
    ~OwnsRawPointer() override { delete age; }
    void update(const Tick& /*tick*/) override { ++*age; }
    void render(Scene& scene) const override { scene.watch("age", *age); }
    int* age = new int(0);
};

struct Forgets : Sound {
    Forgets() = default;
    Forgets(const Forgets& /*other*/) {} // NOLINT(bugprone-copy-constructor-init): that is its fault.
};

/// It forgets a member that is set in tick 100, and first matters in tick 190.
struct ForgetsUnseen : Sound {
    ForgetsUnseen() = default;
    ForgetsUnseen(const ForgetsUnseen& other) : Sound(other) {}
    void update(const Tick& tick) override
    {
        isArmed = isArmed || tick.number == 100;
        age += tick.number < 190 || isArmed ? 1 : 0;
    }
    bool isArmed = false;
};

struct PointsIntoOriginal : Sound {
    void render(Scene& scene) const override { scene.watch("age", *shown); }
    const int* shown = &age;
};

struct ThrowsInCopy : Sound {
    ThrowsInCopy() = default;
    ThrowsInCopy(const ThrowsInCopy& other) : Sound(other), steps() {}
    void update(const Tick& /*tick*/) override { age += steps.at(0); }
    std::vector<int> steps{1};
};

template <typename Game>
GameInfo info()
{
    return describeCopyableGame<Game>({.id = "game"});
}

} // namespace testing::copied
