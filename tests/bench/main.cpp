#include "cases.h"

#include <tickwork/gameview.h>

#include <QApplication>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTimer>

#include <cstdio>
#include <thread>

namespace bench {

namespace {

std::map<std::string, std::pair<Needs, Case>>& cases()
{
    static std::map<std::string, std::pair<Needs, Case>> all;
    return all;
}

} // namespace

double megabytes(const QString& field)
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(field + R"(:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

bool addCase(const char* name, Needs needs, Case run)
{
    return cases().try_emplace(name, needs, run).second;
}

void runFor(Nanos time)
{
    QEventLoop loop;
    QTimer::singleShot(std::chrono::round<std::chrono::milliseconds>(time), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double medianMs(int calls, const std::function<void()>& call)
{
    std::vector<Nanos> times;
    for (int i = 0; i < calls; ++i) {
        const WallTime start = Timer::now();
        call();
        times.push_back(Timer::now() - start);
    }
    std::sort(times.begin(), times.end());
    return toMs(times[times.size() / 2]);
}

void bookSync(WallTime passStart, Nanos interval)
{
    while (Timer::now() < passStart + interval)
        std::this_thread::sleep_for(1ms);
}

} // namespace bench

int main(int argc, char** argv)
{
    const auto found = bench::cases().find(argc > 1 ? argv[1] : "");
    if (found == bench::cases().end()) {
        std::fputs("Run scripts/bench, which calls this.\n", stderr);
        return 2;
    }
    const auto [needs, run] = found->second;
    tickwork::GameView::prepareApplication();
    const std::unique_ptr<QCoreApplication> application = needs == bench::Needs::Display
                                                              ? std::make_unique<QApplication>(argc, argv)
                                                              : std::make_unique<QCoreApplication>(argc, argv);
    QJsonObject result = run(QCoreApplication::arguments().mid(2));
    result["peak_mb"] = bench::megabytes("VmHWM");
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
}
