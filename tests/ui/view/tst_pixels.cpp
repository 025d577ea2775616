#include "games.h"
#include "guitest.h"
#include "probegame.h"

#include <QOpenGLFunctions>
#include <QPainter>
#include <QScreen>

using namespace tickwork;
using namespace testing;

namespace {

/// A scene two units across, seen from the front, in a view of 200 by 200.
QImage pictureOf(const std::function<void(Scene&)>& describe, int multisampling = 0,
                 std::unique_ptr<Renderer> renderer = {})
{
    GameEngine engine(scripted({.render = [&](Scene& scene) {
        scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic, .extent = 2};
        describe(scene);
    }}));
    engine.setSettings({.multisampling = multisampling});
    TestView view(&engine);
    view.setRenderer(std::move(renderer));
    view->setFixedSize(200, 200);
    view->show();
    engine.start();
    return paintedFrames(engine, 1) ? view.picture() : QImage();
}

bool hasColor(const QImage& picture, int x, int y, const QColor& expected)
{
    const QColor found = picture.pixelColor(x, y);
    return near(found.red(), expected.red(), 2) && near(found.green(), expected.green(), 2) &&
           near(found.blue(), expected.blue(), 2) && found.alpha() == 255;
}

/// A window and a framebuffer may give the pixels on a triangle's edge to different sides.
bool looksLike(const QImage& picture, const QImage& other)
{
    if (picture.size() != other.size())
        return false;
    int differences = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            differences += picture.pixel(x, y) != other.pixel(x, y) ? 1 : 0;
    }
    return differences < picture.width() * picture.height() / 100;
}

const Material unlit{.lit = false};

} // namespace

class PixelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPainterCanDrawOverAGameView()
    {
        struct Annotated : GameView {
            using GameView::GameView;
            void paintGL() override
            {
                GameView::paintGL();
                QPainter painter(this);
                painter.fillRect(10, 10, 40, 40, Qt::green);
            }
        };
        GameEngine engine(scripted({.render = [](Scene& scene) {
            scene.add(Mesh::cube(), {.color = {1, 0, 0}}, unlit);
        }}));
        Annotated view(&engine);
        view.setFixedSize(200, 200);
        view.show();
        engine.start();
        QVERIFY(paintedFrames(engine, 3));
        QVERIFY(hasColor(view.grabFramebuffer(), 30, 30, Qt::green) &&
                hasColor(view.grabFramebuffer(), 100, 100, Qt::red));
    }

    void aPolylineHasItsWidthAndItsCorners()
    {
        const QImage picture = pictureOf([](Scene& scene) {
            const std::vector<glm::vec3> points{{-0.8F, 0, 0}, {0, 0, 0},        {0, 0.5F, 0},
                                                {NAN, 0, 0},   {0.5F, -0.5F, 0}, {0.9F, -0.5F, 0}};
            scene.addPolyline(points, {.width = 10, .color = {1, 0, 0}});
        });
        for (const QPoint inside : {QPoint(50, 96), {50, 103}, {103, 103}, {100, 60}, {170, 150}})
            QVERIFY(hasColor(picture, inside.x(), inside.y(), Qt::red));
        for (const QPoint outside : {QPoint(50, 93), {50, 106}, {125, 100}})
            QVERIFY(hasColor(picture, outside.x(), outside.y(), Qt::black));
    }

    void aPolylineEndsWhereItPassesBehindTheCamera()
    {
        const QImage picture = pictureOf([](Scene& scene) {
            scene.camera = {.position = {0, 0, 10}};
            scene.addPolyline(std::vector<glm::vec3>{{0, -1, 0}, {0, -1, 30}}, {.width = 6});
        });
        QVERIFY(hasColor(picture, 100, 190, Qt::white) && hasColor(picture, 100, 50, Qt::black));
    }

    void aMirroredInstanceLooksLikeItsTwin()
    {
        for (const Material& material : {Material{}, Material{.twoSided = true}}) {
            const QImage picture = pictureOf([&](Scene& scene) {
                scene.add(Mesh::cube(), {.position = {-0.5F, 0, 0}, .scale = glm::vec3(0.8F)}, material);
                scene.add(Mesh::cube(), {.position = {0.5F, 0.5F, 0}, .scale = {-0.8F, 0.8F, 0.8F}}, material);
                scene.add(Mesh::cube(), {.position = {0.5F, -0.5F, 0}, .scale = glm::vec3(-0.8F)}, material);
                // Inside out, they would not hide this.
                scene.add(Mesh::cube(), {.position = {0.5F, 0, 0}, .scale = {0.2F, 2, 0.2F}, .color = {1, 0, 0}});
            });
            QVERIFY(hasColor(picture, 150, 50, picture.pixelColor(50, 100)));
            QVERIFY(hasColor(picture, 150, 150, picture.pixelColor(50, 100)));
        }
    }

    void aCutOutIsSolidOrClear()
    {
        const QImage picture = pictureOf([](Scene& scene) {
            static const Material cutOut{.texture =
                                             Texture::create(2, 1, {255, 0, 0, 100, 255, 0, 0, 150}, {Filter::Nearest}),
                                         .lit = false,
                                         .alphaCutoff = 0.5F};
            scene.clearColor = {0, 0, 1};
            scene.add(Mesh::cube(), {.scale = {2, 2, 0.1F}}, cutOut);
        });
        QVERIFY(hasColor(picture, 50, 100, Qt::blue) && hasColor(picture, 150, 100, Qt::red));
    }

    void tilesHaveNoSeamsWhereverTheCameraIs()
    {
        // A green tile of 2 by 2 pixels, with red all round it.
        std::vector<std::uint8_t> pixels;
        for (int i = 0; i < 16; ++i) {
            const bool isInside = i == 5 || i == 6 || i == 9 || i == 10;
            pixels.insert(pixels.end(), {std::uint8_t(isInside ? 0 : 255), std::uint8_t(isInside ? 255 : 0), 0, 255});
        }
        for (int trial = 0; trial < 6; ++trial) {
            const TexturePtr sheet = Texture::create(4, 4, pixels, {trial < 4 ? Filter::Nearest : Filter::Smooth});
            const QImage picture = pictureOf(
                [&](Scene& scene) {
                    // The first puts edges exactly on pixels' centres.
                    scene.camera.position.x = scene.camera.target.x = 0.005F + 0.0137F * static_cast<float>(trial);
                    for (int i = 0; i < 900; ++i)
                        scene.addSprite(sheet,
                                        {.position = glm::vec3(i % 30 - 15, static_cast<int>(i / 30) - 15, 0) * 0.1F,
                                         .size = glm::vec2(0.1F),
                                         .region = {1, 1, 2, 2}});
                },
                trial % 2 * 4);
            for (int i = 0; i < 200 * 200; ++i)
                QVERIFY(hasColor(picture, i % 200, i / 200, 0x00ff00));
        }
    }

    void texturesWrapAndSpritesMirror()
    {
        const MeshPtr twice = Mesh::create(
            {{{-1, 0, 0}, {0, 0, 1}, {0, 0}}, {{1, 0, 0}, {0, 0, 1}, {2, 0}}, {{1, 9, 0}, {0, 0, 1}, {2, 0}}},
            {0, 1, 2});
        for (const auto& [wrap, third, fourth] : {std::tuple(Wrap::Repeat, 0xff0000, 0x0000ff),
                                                  {Wrap::Clamp, 0x0000ff, 0x0000ff},
                                                  {Wrap::Mirror, 0x0000ff, 0xff0000}}) {
            const TexturePtr sheet = Texture::create(2, 1, {255, 0, 0, 255, 0, 0, 255, 255}, {Filter::Nearest, wrap});
            const QImage picture = pictureOf([&](Scene& scene) {
                scene.add(twice, {}, {sheet, false});
                scene.addSprite(sheet, {.position = {0, -0.5F, 0}, .size = {-2, 1}});
            });
            QVERIFY(hasColor(picture, 105, 90, static_cast<QRgb>(third)) &&
                    hasColor(picture, 155, 90, static_cast<QRgb>(fourth)));
            QVERIFY(hasColor(picture, 97, 150, 0x0000ff) && hasColor(picture, 103, 150, 0xff0000));
        }
    }

    void textStandsAtItsPlaceAndOffset()
    {
        const QImage picture = pictureOf([](Scene& scene) {
            scene.addText("\u2588\u2588", {.anchor = Anchor::Center, .size = 20, .offset = {0, 30}},
                          TextPlace{.position = {0.5F, -0.5F, 0}});
            scene.addText("\u2588\u2588", {.anchor = Anchor::Center, .size = 20}, TextPlace{.position = {0, 0, 20}});
        });
        QVERIFY(hasColor(picture, 145, 120, 0xffffff));
        QVERIFY(hasColor(picture, 145, 150, QRgb{0}) && hasColor(picture, 95, 100, QRgb{0}));
    }

    void coloursComeOutAsGivenAndNearHidesFar()
    {
        for (const int samples : {0, 4}) {
            const QImage picture = pictureOf(
                [](Scene& scene) {
                    scene.clearColor = Color::rgb(0x336699);
                    scene.add(Mesh::sphere(),
                              {.position = {0, 0, 2}, .scale = glm::vec3(0.5F), .color = Color::rgb(0xc08040)}, unlit);
                    scene.add(Mesh::cube(), {.color = Color::rgb(0x00ff00)}, unlit);
                    // Off screen but for its edge.
                    scene.add(Mesh::cube(), {.position = {1.4F, 0, 0}, .color = Color::rgb(0xff0000)}, unlit);
                    scene.add(Mesh::cube(),
                              {.position = glm::vec3(NAN), .color = {1, 1, 1, 0.5F * static_cast<float>(NAN)}});
                    scene.lines.push_back({.from = {-1, 0.795F, 0}, .to = {1, 0.795F, 0}});
                },
                samples);
            QVERIFY(hasColor(picture, 2, 2, 0x336699));
            QVERIFY(hasColor(picture, 100, 100, 0xc08040));
            QVERIFY(hasColor(picture, 60, 60, 0x00ff00));
            QVERIFY(hasColor(picture, 197, 100, 0xff0000));
            QVERIFY(hasColor(picture, 100, 20, 0xffffff));
        }
    }

    void lightAndTransparencyMixLinearly()
    {
        const QColor halfLight(188, 188, 188);
        const Color black{0, 0, 0};
        QVERIFY(hasColor(pictureOf([&](Scene& scene) {
                             scene.lighting = {black, {}, {0, -std::sqrt(3.0F), -1}};
                             scene.add(Mesh::cube(), {});
                         }),
                         100, 100, halfLight));
        QVERIFY(hasColor(pictureOf([&](Scene& scene) {
                             scene.lighting = {black, black};
                             scene.pointLights.push_back({.position = {0, 0, 5.5F}, .intensity = 2, .range = 10});
                             scene.add(Mesh::cube(), {});
                         }),
                         100, 100, halfLight));
        // The near one is given first, and must still be drawn last.
        QVERIFY(hasColor(pictureOf([](Scene& scene) {
                             scene.add(Mesh::cube(), {.position = {0, 0, 2}, .color = {1, 0, 0, 0.5F}}, unlit);
                             scene.add(Mesh::cube(), {.color = {0, 1, 0, 0.5F}}, unlit);
                         }),
                         100, 100, QColor(188, 137, 0)));
    }

    void aTextureIsUpright()
    {
        const TexturePtr texture = Texture::create(1, 2, {200, 0, 0, 255, 0, 0, 100, 255});
        const QImage picture = pictureOf([&](Scene& scene) {
            scene.add(Mesh::cube(), {.position = {0, -0.005F, 0}, .scale = glm::vec3(2)}, {texture, false});
        });
        QVERIFY(hasColor(picture, 100, 50, QColor(200, 0, 0)));
        QVERIFY(hasColor(picture, 100, 150, QColor(0, 0, 100)));
    }

    void textStandsAtItsAnchor()
    {
        const QImage picture = pictureOf([](Scene& scene) {
            scene.addText("█Ж", {Anchor::BottomRight, 40, {1, 0, 0}});
        });
        QRect inked;
        for (int i = 0; i < 200 * 200; ++i) {
            if (picture.pixelColor(i % 200, i / 200) == Qt::red)
                inked |= QRect(i % 200, i / 200, 1, 1);
        }
        QVERIFY(QRect(100, 130, 100, 70).contains(inked) && inked.width() > 50);
    }

    void aRendererCanDrawOverTheBuiltInOne()
    {
        struct Corner : Renderer {
            void render(const RenderFrame& frame) override
            {
                Renderer::render(frame);
                QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
                gl.glEnable(GL_SCISSOR_TEST);
                gl.glScissor(0, 0, frame.width / 10, frame.height / 10);
                gl.glClearColor(0, 0, 1, 1);
                gl.glClear(GL_COLOR_BUFFER_BIT);
                // None of this may reach the text, or the next frame.
                gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
                gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, 100'000);
                gl.glFrontFace(GL_CW);
            }
        };
        const QImage picture = pictureOf(
            [](Scene& scene) {
                scene.add(Mesh::cube(), {}, unlit);
                scene.addText("█", {Anchor::TopRight, 40, {1, 0, 0}});
            },
            0, std::make_unique<Corner>());
        QVERIFY(hasColor(picture, 180, 30, Qt::red));
        QVERIFY(hasColor(picture, 5, 195, Qt::blue));
        QVERIFY(hasColor(picture, 100, 100, Qt::white));
    }

    void theScreenShowsWhatIsGrabbed()
    {
        if (isOnWayland())
            QSKIP("A Wayland client cannot read the screen.");
        GameEngine engine(games::cubes());
        TestView view(&engine);
        QVERIFY(showActive(*view.get()));
        engine.startPaused();
        for (const QSize size : {QSize(300, 200), QSize(420, 330)}) {
            view->resize(size);
            engine.step();
            QVERIFY(settles(engine));
            const QImage grabbed = view.picture().convertToFormat(QImage::Format_RGB32);
            QCOMPARE(view->grab().toImage().convertToFormat(QImage::Format_RGB32), grabbed);
            QVERIFY(
                eventually([&] { return looksLike(view->screen()->grabWindow(view->winId()).toImage(), grabbed); }));
        }
    }

    void dummyTurnsWhiteInTheSameGameTimeAtAnyRate()
    {
        for (const int ups : {30, 144}) {
            GameEngine engine(games::dummy());
            engine.setSettings({.ups = Rate(ups)});
            TestView view(&engine);
            view->show();
            engine.startPaused();
            QVERIFY(eventually([&] { return engine.state() == GameEngine::State::Paused; }));
            QVERIFY(hasColor(view.picture(), 300, 200, Qt::black));
            QTest::keyPress(view.get(), Qt::Key_Down);
            QTest::keyPress(view.get(), Qt::Key_Up);
            for (int tick = 0; tick < 2 * ups; ++tick)
                engine.step();
            QVERIFY(eventually([&] { return std::abs(engine.watched("grey").value_or(0) - 0.6) < 1e-4; }));
            QVERIFY(hasColor(view.picture(), 300, 200, QColor(153, 153, 153)));
        }
    }
};

GUI_TEST_CLASS("pixels", PixelsTest)
#include "tst_pixels.moc"
