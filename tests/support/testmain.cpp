#include "testmain.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

#include <cstdio>
#include <map>

namespace testing {

namespace {

std::map<std::string, std::function<int(int, char**)>>& tests()
{
    static std::map<std::string, std::function<int(int, char**)>> registered;
    return registered;
}

} // namespace

bool registerTest(const char* name, std::function<int(int, char**)> run)
{
    return tests().emplace(name, std::move(run)).second;
}

bool eventually(const std::function<bool()>& condition, int limitMs)
{
    // A real event loop: QTest's own waits sleep between passes, which would hold frames back.
    const QDeadlineTimer deadline(limitMs);
    bool met = condition();
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        met = met || condition();
        if (met || deadline.hasExpired())
            loop.quit();
    });
    poll.start(5);
    if (!met)
        loop.exec();
    return met;
}

} // namespace testing

int main(int argc, char** argv)
{
    const auto test = testing::tests().find(argc > 1 ? argv[1] : "");
    if (test == testing::tests().end()) {
        std::fprintf(stderr, "Usage: %s NAME [Qt Test options]. Names:\n", argv[0]);
        for (const auto& [name, run] : testing::tests())
            std::fprintf(stderr, "  %s\n", name.c_str());
        return 2;
    }
    argv[1] = argv[0];
    // Tests fill in file dialogs, which they can do only with Qt's own.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return test->second(argc - 1, argv + 1);
}
