#include "games.h"
#include "guitest.h"

#include <cstdlib>

using namespace tickwork;
using namespace testing;

namespace {
thread_local std::int64_t allocations = 0;
}

// Counts every C++ allocation of this test program, by thread.
[[gnu::noinline]] void* operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(size);
}

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    return operator new(size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept
{
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}

class AllocationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void steadyTicksAndPaintsAllocateNothing()
    {
        struct CountingGame : IGameLogic {
            void update(const Tick& tick) override { cubes->update(tick); }
            void render(Scene& scene) const override
            {
                cubes->render(scene);
                scene.watch("allocations", static_cast<double>(allocations));
            }
            std::unique_ptr<IGameLogic> cubes = games::cubes().create();
        };
        struct CountingView : GameView {
            using GameView::GameView;
            void paintGL() override
            {
                count -= allocations;
                GameView::paintGL();
                count += allocations;
            }
            std::int64_t count = 0;
        };
        GameEngine engine(describeGame<CountingGame>({.id = "counting", .parameters = games::cubes().parameters}));
        engine.setSettings({.ups = Rate(200)});
        CountingView view(&engine);
        view.resize(100, 100);
        view.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 5));
        QVERIFY(engine.watched("allocations") > 0 && view.count > 0);
        // A late frame may bring another snapshot slot into use, so warming up has no fixed length.
        bool steady = false;
        for (int attempt = 0; attempt < 20 && !steady; ++attempt) {
            const auto before = std::pair(engine.watched("allocations"), view.count);
            QVERIFY(paintedFrames(engine, 60));
            steady = before == std::pair(engine.watched("allocations"), view.count);
        }
        QVERIFY(steady);
    }
};

GUI_TEST_CLASS("allocations", AllocationsTest)
#include "tst_allocations.moc"
