#pragma once

#include "testmain.h"

#include <tickwork/gameview.h>

#include <QApplication>
#include <QProcess>

namespace testing {

template <typename Test>
int runGuiTest(int argc, char** argv)
{
    tickwork::GameView::prepareApplication();
    return runTest<Test, QApplication>(argc, argv);
}

/// Real events, through the X server.
inline bool xdotool(const QString& arguments)
{
    QProcess process;
    process.start("xdotool", arguments.split(' '));
    return eventually([&] { return process.state() == QProcess::NotRunning; }) && process.exitCode() == 0;
}

inline bool showActive(QWidget& window)
{
    window.show();
    window.activateWindow();
    return eventually([&] { return window.isActiveWindow(); });
}

inline bool ranTicks(const tickwork::GameEngine& engine, std::int64_t more)
{
    return eventually([&, goal = engine.stats().ticks + more] { return engine.stats().ticks >= goal; });
}

inline bool paintedFrames(const tickwork::GameEngine& engine, std::int64_t more)
{
    return eventually([&, goal = engine.stats().frames + more] { return engine.stats().frames >= goal; });
}

inline bool reachesFps(const tickwork::GameEngine& engine, double fps)
{
    return eventually([&] { return std::abs(engine.stats().fps / fps - 1) < 0.05; });
}

} // namespace testing

#define GUI_TEST_CLASS(name, Test) const bool registered##Test = testing::registerTest(name, testing::runGuiTest<Test>);
