#pragma once

#include <QCoreApplication>
#include <QTest>

#ifdef Q_OS_WIN
// Qt's OpenGL headers would bring this in later, and it defines `near` as nothing.
#include <qt_windows.h>
#undef near
#endif

#include <chrono>
#include <functional>
#include <memory>

using namespace std::chrono_literals;

namespace testing {

/// A folder's test classes share one program, whose first argument picks the class.
bool registerTest(const char* name, std::function<int(int, char**)> run);

template <typename Test, typename Application = QCoreApplication>
int runTest(int argc, char** argv)
{
    const Application application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

/// Runs the event loop until the condition holds. The limit is generous, since it only ends a test that fails.
bool eventually(const std::function<bool()>& condition, int limitMs = 30'000);

inline bool near(double value, double expected, double tolerance)
{
    const bool isNear = std::abs(value - expected) <= tolerance;
    if (!isNear)
        qWarning("%.6f is not within %g of %.6f", value, tolerance, expected);
    return isNear;
}

/// The message of what `function` throws; empty if it does not.
template <typename Function>
QString errorOf(Function function)
{
    try {
        function();
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace testing

#define TEST_CLASS(name, Test) const bool registered##Test = testing::registerTest(name, testing::runTest<Test>);
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
