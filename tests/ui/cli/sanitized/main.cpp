// A game that is built with AddressSanitizer, whether or not the library is. Only the sanitizer can see its bug.
#include <tickwork/workbench.h>

using namespace tickwork;

namespace {

struct Overflows : IGameLogic {
    void input(const Input& input) override { slot += input.pressed(Key::Space) > 0 ? 1 : 0; }
    void update(const Tick& /*tick*/) override { ++*(counts.data() + slot); }
    void render(Scene& scene) const override { scene.watch("slot", slot); }

    std::vector<int> counts = std::vector<int>(3);
    int slot = 0;
};

} // namespace

int main(int argc, char** argv)
{
    return runWorkbench(argc, argv, {describeCopyableGame<Overflows>({.id = "overflows"})});
}
