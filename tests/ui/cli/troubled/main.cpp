// A workbench program whose games misbehave, for the tests in tests/ui/cli.
#include <tickwork/workbench.h>

#include <QCoreApplication>
#include <QFile>
#include <QThread>
#include <QTimer>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace tickwork;

namespace {

/// A test "rebuilds" this program by adding a letter to the end of a copy of its file.
char buildLetter = 0;
volatile std::uintptr_t faultAddress = 0x1230;

// NOLINTNEXTLINE(misc-no-recursion): it is meant to overflow the stack.
int descend(int depth)
{
    std::array<volatile char, 1024> frame{};
    frame[0] = static_cast<char>(depth);
    return depth < 0 ? 0 : descend(depth + 1) + frame[0];
}

/// Crashes at the first press of X from the tick `at` on, so only a replay that holds that press crashes again there.
struct Crasher : IGameLogic {
    void init(const Setup& setup) override { runs = setup.stored.contains("runs") ? setup.stored.at("runs") : 0; }
    void input(const Input& input) override { isPressed = input.pressed(Key::X) > 0; }
    void update(const Tick& tick) override
    {
        number = tick.number;
        if (number == 1 && qEnvironmentVariableIsSet("PLAYER"))
            tick.store("runs", runs + 1);
        height += tick.parameters.number("climb") * (buildLetter == 'B' && number >= 10 ? 2 : 1);
        if (buildLetter == 'C' && number == 5)
            std::abort();
        if (buildLetter == 'T' && number == 3)
            throw std::runtime_error("this build is broken");
        if (!isPressed || number < tick.parameters.integer("at"))
            return;
        const int how = tick.parameters.integer("how");
        crashesInRender = how == 3;
        if (how == 4)
            *reinterpret_cast<volatile int*>(faultAddress) = 1; // NOLINT(performance-no-int-to-ptr)
        else if (how == 2)
            height += descend(0);
        else if (how < 2)
            std::raise(how == 0 ? SIGSEGV : SIGABRT);
#ifdef Q_OS_WIN
        // As Windows reports a damaged heap: with an exception that passes by the program's filter.
        if (how == 5) {
            SetUnhandledExceptionFilter(nullptr);
            RaiseException(0xC0000374, EXCEPTION_NONCONTINUABLE, 0, nullptr);
        }
#endif
    }
    void render(Scene& scene) const override
    {
        if (crashesInRender)
            std::raise(SIGFPE);
        scene.watch("height", height);
        if (runs > 0)
            scene.watch("runs", runs);
    }

    std::int64_t number = 0;
    double height = 0;
    double runs = 0;
    bool isPressed = false;
    bool crashesInRender = false;
};

struct Gambler : IGameLogic {
    // NOLINTNEXTLINE(cert-msc30-c,cert-msc50-cpp,concurrency-mt-unsafe): the fault that `verify` must find.
    void update(const Tick& tick) override { vy += tick.number >= 7 ? std::rand() % 1000 / 100.0 : 0; }
    void render(Scene& scene) const override { scene.watch("vy", vy); }

    double vy = 0;
};

/// Its action aborts from the third tick on. So do its toggles, at the start and at the end.
struct Brittle : IGameLogic {
    void init(const Setup& setup) override
    {
        if (setup.parameters.isOn("bad"))
            std::abort();
        endsBadly = setup.parameters.isOn("ends-badly");
    }
    void cleanup() override
    {
        if (endsBadly)
            std::abort();
    }
    void receive(const Message& /*message*/) override
    {
        if (number >= 3)
            std::abort();
    }
    void update(const Tick& tick) override { number = tick.number; }
    void render(Scene& scene) const override { scene.watch("number", static_cast<double>(number)); }

    std::int64_t number = 0;
    bool endsBadly = false;
};

/// Ends its program in tick 5, properly or with `exit`. A tick after that would abort.
struct Leaver : IGameLogic {
    void update(const Tick& tick) override
    {
        if (tick.number > 5)
            std::abort();
        if (tick.number == 5)
            tick.parameters.isOn("exits") ? std::exit(0) : tick.quit();
    }
    void render(Scene& scene) const override { scene.addText("Leaving"); }
};

/// A white bar that crosses a view of 100 by 100 at four pixels in each tick.
struct Bar : IGameLogic {
    void update(const Tick& tick) override { x = static_cast<float>(tick.number); }
    void render(Scene& scene) const override
    {
        scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic, .extent = 100};
        scene.add(Mesh::cube(), {.position = {x * 4 - 100, 0, 0}, .scale = {100, 20, 1}}, {.lit = false});
        scene.addText("\u2588\u2588\u2588", {.size = 60});
    }

    float x = 0;
};

#ifndef Q_OS_WIN
/// Its status says whether it was given the fault's own address.
extern "C" void ownHandler(int /*number*/, siginfo_t* cause, void* /*context*/)
{
    std::_Exit(reinterpret_cast<std::uintptr_t>(cause->si_addr) == faultAddress ? 43 : 42);
}
#endif

} // namespace

int main(int argc, char** argv)
{
    if (QFile self(QString::fromLocal8Bit(argv[0])); self.open(QIODevice::ReadOnly) && self.seek(self.size() - 1))
        self.getChar(&buildLetter);
#ifndef Q_OS_WIN
    struct sigaction own {};
    own.sa_sigaction = ownHandler;
    own.sa_flags = SA_SIGINFO;
    if (qEnvironmentVariableIsSet("OWN_HANDLER"))
        sigaction(SIGSEGV, &own, nullptr);
#endif
    while (buildLetter == 'H')
        QThread::sleep(1);
    const auto hammerX = [](GameEngine& engine) {
        if (qEnvironmentVariableIsSet("OVERFLOW_GUI_THREAD"))
            QTimer::singleShot(300, [] { std::exit(descend(0)); });
        if (qEnvironmentVariableIsSet("STICK_GUI_THREAD")) {
            QObject::connect(&engine, &GameEngine::statsUpdated, &engine, [&engine] {
                if (engine.stats().frames > 5) {
                    std::fputs("stuck\n", stderr);
                    QThread::sleep(1000);
                }
            });
        }
        auto* timer = new QTimer(&engine);
        timer->callOnTimeout([&engine] {
            engine.setKey(Key::X, true);
            engine.setKey(Key::X, false);
        });
        timer->start(7);
    };
    const std::vector<Parameter> parameters{{.name = "at", .initial = 1e9, .maximum = 1e9},
                                            {.name = "how", .maximum = 5},
                                            {.name = "climb", .initial = 1, .maximum = 9}};
    return runWorkbench(
        argc, argv,
        {describeCopyableGame<Crasher>({.id = "crasher", .parameters = parameters}),
         describeGame<Gambler>({.id = "gambler"}), describeGame<Bar>({.id = "bar"}),
         describeGame<Leaver>({.id = "leaver", .parameters = {{.name = "exits", .kind = Parameter::Kind::Toggle}}}),
         describeGame<Brittle>({.id = "brittle",
                                .parameters = {{.name = "bad", .kind = Parameter::Kind::Toggle},
                                               {.name = "ends-badly", .kind = Parameter::Kind::Toggle},
                                               {.name = "boom", .kind = Parameter::Kind::Action}}})},
        {.prepare = hammerX, .player = qEnvironmentVariableIsSet("PLAYER")});
}
