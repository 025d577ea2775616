#include "bench.h"
#include "language.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTabBar>

using namespace tickwork;
using namespace testing;

/// CTest runs this in both languages, and with scale factors that leave little room.
class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { Language::install(Language::orOfSystem({})); }

    void noStepOfTheGuideIsCutOffOnALaptop()
    {
        const QSize laptop(1366, 768);
        Bench bench(games::cubes());
        if (bench.window.screen()->size().height() < laptop.height())
            QSKIP("On a smaller screen, the guide scrolls.");
        const QSize frame = bench.window.frameGeometry().size() - bench.window.size();
        bench.window.resize(bench.window.size().boundedTo(laptop - frame));
        // The whole program is longer than the window, but its loop must be in sight.
        const QPlainTextEdit& listing = bench.find<QPlainTextEdit>("loop-listing");
        for (const char* theme : {"theme-dark", "theme-light"}) {
            bench.trigger(theme);
            for (int step = 1; step <= 10; ++step) {
                bench.find<QAbstractButton>("guide-" + QString::number(step)).click();
                QVERIFY(paintedFrames(bench.engine, 3));
                QCOMPARE(bench.window.frameGeometry().size().boundedTo(laptop), bench.window.frameGeometry().size());
                for (const QScrollBar* bar : bench.window.findChildren<QScrollBar*>()) {
                    QVERIFY2(bar->visibleRegion().isEmpty() || bar == listing.verticalScrollBar(),
                             qPrintable(QString("Step %1 scrolls.").arg(step)));
                }
                for (const QTabBar* tabs : bench.window.findChildren<QTabBar*>())
                    QVERIFY(!tabs->isVisible() || tabs->elideMode() == Qt::ElideNone);
            }
            for (const char* line : {"void gameLoop", "waitUntil(nextFrame)"})
                QVERIFY(listing.viewport()->rect().contains(listing.cursorRect(listing.document()->find(line))));
        }
    }

    void everyWindowFitsTheScreen()
    {
        Bench bench(games::cubes());
        QVERIFY(paintedFrames(bench.engine, 5));
        for (const char* action :
             {"show-timeline-dock", "show-loop-dock", "show-latency-dock", "lab", "analyse", "manual", "keys"})
            bench.trigger(action);
        int windows = 0;
        for (const QWidget* window : QApplication::topLevelWidgets()) {
            if (!window->isVisible())
                continue;
            ++windows;
            const QSize size = window->frameGeometry().size();
            QCOMPARE(size.boundedTo(window->screen()->availableSize()), size);
        }
        QVERIFY(windows >= 5);
    }
};

GUI_TEST_CLASS("fit", FitTest)
#include "tst_fit.moc"
