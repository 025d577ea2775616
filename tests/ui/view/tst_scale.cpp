#include "guitest.h"
#include "probegame.h"

using namespace tickwork;
using namespace testing;

/// CTest runs this at several values of QT_SCALE_FACTOR.
class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allFourCornersAreDrawn()
    {
        GameEngine engine(scripted({.render = [](Scene& scene) {
            scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic, .extent = 2};
            for (const glm::vec3 corner : {glm::vec3(1.5, 1, 0), {-1.5, 1, 0}, {1.5, -1, 0}, {-1.5, -1, 0}})
                scene.add(Mesh::cube(), {.position = corner, .scale = glm::vec3(0.1F)}, {.lit = false});
        }}));
        TestView view(&engine);
        view->resize(303, 202);
        view->show();
        engine.start();
        QVERIFY(paintedFrames(engine, 1));
        const QImage picture = view.picture();
        QCOMPARE(picture.size(), view->size() * view->devicePixelRatio());
        const QRect all = picture.rect();
        for (const QPoint corner : {all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()}) {
            QCOMPARE(picture.pixelColor(corner), Qt::white);
            QCOMPARE(picture.pixelColor((corner * 4 + all.center()) / 5), Qt::black);
        }
    }

    void thePointerMaps()
    {
        GameEngine engine(InputCounter::info());
        TestView view(&engine);
        view->resize(400, 200);
        QVERIFY(showActive(*view.get()));
        engine.start();
        const QPoint place = view->mapToGlobal(QPoint(300, 150)) * view->devicePixelRatio();
        QVERIFY(xdotool(
            QString("mousemove %1 %2 sleep 0.05 mousemove_relative 1 0 click 4").arg(place.x() - 1).arg(place.y())));
        QVERIFY(eventually([&] { return engine.watched("wheel") == 1 && engine.watched("x") > 0.5; }));
        QVERIFY(near(engine.watched("x").value_or(0), 1, 0.02));
        QVERIFY(near(engine.watched("y").value_or(0), -0.5, 0.02));
        QVERIFY(xdotool("mousemove 0 0"));
    }
};

GUI_TEST_CLASS("scale", ScaleTest)
#include "tst_scale.moc"
