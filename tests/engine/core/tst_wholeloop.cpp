#include "testmain.h"

#include <algorithm>
#include <vector>

/// The loop that the guide ends with, as it stands there, around a thing that moves at one metre a second.
namespace wholeloop {

using State = double;
std::vector<double> frameTimes;
std::vector<State> drawn;
int updates = 0;
int inputs = 0;
int syncs = 0;

bool windowShouldClose()
{
    return drawn.size() == frameTimes.size();
}
double getElapsedTime()
{
    return frameTimes.at(drawn.size());
}
void input()
{
    ++inputs;
}
void update(State& state, double interval)
{
    state += interval;
    ++updates;
}
void render(State state)
{
    drawn.push_back(state);
}
bool isvSync()
{
    return false;
}
void sync()
{
    ++syncs;
}

#include "../../../docs/examples/gameloop.h"

void run(const std::vector<double>& times)
{
    frameTimes = times;
    drawn.clear();
    updates = inputs = syncs = 0;
    gameLoop(0);
}

} // namespace wholeloop

class WholeLoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void motionIsEvenAndOneTickLate()
    {
        wholeloop::run(std::vector(145, 1.0 / 144));
        QCOMPARE(wholeloop::updates, 30);
        QVERIFY(wholeloop::inputs == 145 && wholeloop::syncs == 145);
        for (std::size_t frame = 5; frame < 145; ++frame)
            QVERIFY(testing::near(wholeloop::drawn[frame], static_cast<double>(frame + 1) / 144 - 1.0 / 30, 1e-9));
    }

    void aLongFrameRunsOnlyTheTicksThatMaxLagAllows()
    {
        wholeloop::run({10});
        QCOMPARE(wholeloop::updates, 7);
    }
};

TEST_CLASS("wholeloop", WholeLoopTest)
#include "tst_wholeloop.moc"
