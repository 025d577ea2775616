#include "games.h"
#include "guitest.h"

#include <QHBoxLayout>
#include <QPointer>

#include <random>

using namespace tickwork;
using namespace testing;

/// Hosts that make, move, hide and destroy views of both kinds at random. HOST_SEED and HOST_ACTIONS give longer runs,
/// which are best made with MALLOC_PERTURB_ set.
class HostsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void viewsSurviveARandomHost()
    {
        std::mt19937 random(static_cast<unsigned>(qEnvironmentVariableIntValue("HOST_SEED")));
        const auto below = [&](qsizetype count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        GameEngine engine(games::dummy());
        engine.setSettings({.fpsCap = Rate(500), .vsync = false});
        engine.start();
        std::array<std::unique_ptr<QWidget>, 2> windows;
        const auto anyWindow = [&]() -> QWidget& {
            std::unique_ptr<QWidget>& window = windows.at(static_cast<std::size_t>(below(2)));
            if (!window) {
                window = std::make_unique<QWidget>();
                new QHBoxLayout(window.get());
                window->resize(200, 80);
                window->show();
            }
            return *window;
        };
        QList<QPointer<QWidget>> views;
        const int actions =
            qEnvironmentVariableIsSet("HOST_ACTIONS") ? qEnvironmentVariableIntValue("HOST_ACTIONS") : 150;
        for (int action = 0; action < actions; ++action) {
            views.removeAll(nullptr);
            QWidget* view = views.isEmpty() ? nullptr : views[below(views.size())].data();
            switch (view ? below(views.size() < 4 ? 8 : 6) : 7) {
            case 0:
                anyWindow().layout()->addWidget(view);
                view->show();
                break;
            case 1:
                view->setParent(nullptr);
                view->resize(80, 60);
                view->show();
                break;
            case 2:
                view->setVisible(view->isHidden());
                break;
            case 3:
                delete view;
                break;
            case 4:
                windows.at(static_cast<std::size_t>(below(2))).reset();
                break;
            case 5:
                view->window()->isVisible() ? static_cast<void>(view->window()->close()) : view->window()->show();
                break;
            default:
                views << (below(3) == 0 ? static_cast<QWidget*>(new GameView(&engine)) : new DirectView(&engine));
                anyWindow().layout()->addWidget(views.back());
            }
            eventually([] { return false; }, below(15));
        }
        for (const QPointer<QWidget>& view : std::as_const(views))
            delete view;

        const TestView last(&engine);
        last->show();
        QVERIFY(paintedFrames(engine, 5));
    }
};

GUI_TEST_CLASS("hosts", HostsTest)
#include "tst_hosts.moc"
