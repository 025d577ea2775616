#include "bench.h"
#include "language.h"

#include <QScreen>

using namespace tickwork;
using namespace testing;

/// CTest runs this in both languages, and with scale factors that leave little room.
class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWindowFitsTheScreen()
    {
        Language::install(Language::ofSystem());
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
