// A program written against the release that brought replay version 2. It must build and pass, unedited, against every
// later one. Its argument is a replay that it once wrote; with a second argument, it writes a new one there.
#include <tickwork/directview.h>
#include <tickwork/gamerunner.h>
#include <tickwork/gameview.h>
#include <tickwork/instruments.h>
#include <tickwork/texturefile.h>
#include <tickwork/video.h>
#include <tickwork/workbench.h>

#include <QApplication>
#include <QEventLoop>
#include <QImage>
#include <QMouseEvent>
#include <QTemporaryDir>

using namespace tickwork;

namespace {

void require(bool holds, const char* what)
{
    if (!holds)
        qFatal("A promise is broken: %s", what);
}

/// Writes down all that comes in.
class Doors : public IGameLogic {
public:
    static GameInfo info()
    {
        return describeCopyableGame<Doors>({.id = "doors",
                                            .parameters = {{.name = "ring", .kind = Parameter::Kind::Action}},
                                            .claimedKeys = {Key::Escape, Key::Tab, Key::F1},
                                            .takesText = true});
    }

    void init(const Setup& setup) override { m_log = std::to_string(static_cast<int>(setup.stored.at("best"))); }
    void receive(const Message& message) override
    {
        m_log += " " + std::string(message.name) + "=" + std::string(message.bytes);
    }
    void input(const Input& input) override
    {
        m_log += input.text();
        m_log += input.pressed(Key::PadA) > 0 && input.axis(Axis::LeftX) == 0.5F ? " pad" : "";
        m_log += input.pressed(Key::Escape) > 0 && input.aspect() == 2 ? " escape" : "";
        for (const Click& click : input.clicks())
            m_log +=
                click.button == Key::MouseLeft && click.position == glm::vec2(0) && click.ray.meet() ? " click" : "";
    }
    void update(const Tick& tick) override
    {
        tick.effect({.name = "beat", .bytes = "x", .isMark = true});
        tick.store("best", 8);
    }
    void render(Scene& scene) const override
    {
        scene.camera = {.position = {0, 0, 10}, .projection = Projection::Orthographic};
        scene.addSprite(m_sheet, {.id = 5, .position = {0, 0, 0}, .size = {-2, 2}, .angle = 0, .region = {0, 0, 1, 1}});
        scene.addText(m_log, {.anchor = Anchor::Bottom, .offset = {0, 4}}, TextPlace{.id = 1, .position = {0, 1, 0}});
        scene.publish(m_log);
    }

private:
    std::string m_log;
    TexturePtr m_sheet = Texture::create(1, 1, {1, 2, 3, 255}, {Filter::Nearest, Wrap::Clamp, Wrap::Mirror});
};

const std::string wholeLog = "7 first=a\u00e9 pad escape click last=";

void settle(GameEngine& engine)
{
    QEventLoop loop;
    QObject::connect(&engine, &GameEngine::settled, &loop, &QEventLoop::quit);
    loop.exec();
}

void useRunner(const QString& replay)
{
    GameRunner recorded = GameRunner::fromReplay(Doors::info(), replay.toStdString());
    recorded.run(recorded.replayLength());
    require(recorded.scene().texts()[0].text == wholeLog, "a replay holds every kind of entry");

    GameRunner runner(Doors::info(), {.stored = {{"best", 1}}});
    runner.send("a", "b");
    runner.type("c");
    runner.setAxis(Axis::RightTrigger, 1);
    runner.setAspect(2);
    runner.run();
    require(std::any_cast<std::string>(*runner.scene().published()) == "1 a=bc", "a runner takes messages and text");
    require(runner.takeEffects().size() == 1 && runner.stored().at("best") == 8, "a runner gives effects");
    const std::optional<Hit> hit = runner.scene().pick(runner.scene().camera.rayAt({0, 0}));
    require(hit && hit->id == 5 && hit->distance > 0 && std::abs(hit->position.z) < 1e-3F, "a scene can be picked");
}

void useEngine(const QString& replay, const QString& newReplay)
{
    GameEngine engine(Doors::info());
    int effects = 0;
    int changes = 0;
    QObject::connect(&engine, &GameEngine::effect, [&](const QString& name, const QByteArray& bytes, qint64 tick) {
        effects += name == "beat" && bytes == "x" && tick == 1 ? 1 : 0;
    });
    QObject::connect(&engine, &GameEngine::storedChanged, [&] { ++changes; });
    QObject::connect(&engine, &GameEngine::publishedChanged, [&] { ++changes; });
    QWidget window;
    for (QWidget* panel :
         QWidgetList{new ScrubberWidget(engine), new SettingsWidget(engine), new StatisticsWidget(engine),
                     new FrameTimesWidget(engine), new TimelineWidget(engine)})
        panel->setParent(&window);
    DirectView view(&engine);
    view.setFixedSize(400, 200);
    view.show();

    engine.setRecording(true);
    engine.setStored({{"best", 7}});
    engine.startPaused();
    engine.send("first", "a");
    settle(engine);
    require(*engine.published<std::string>() == "7 first=a" && !engine.published<int>(),
            "a message arrives in a pause");
    require(view.pick({200, 100}).value_or(Hit{}).id == 5 && view.rayAt({200, 100}).direction.z < 0, "a view picks");
    view.grabFramebuffer();

    QKeyEvent letter(QEvent::KeyPress, Qt::Key_Eacute, {}, QString(QChar(0xe9)));
    QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
    QMouseEvent press(QEvent::MouseButtonPress, QPointF(200, 100), QPointF(), Qt::LeftButton, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&letter, &escape, &press})
        QApplication::sendEvent(&view, event);
    engine.setAxis(Axis::LeftX, 0.5F);
    engine.setKey(Key::PadA, true);
    engine.step();
    engine.send("last");
    settle(engine);
    require(*engine.published<std::string>() == wholeLog, "all input arrives");
    require(effects == 1 && changes >= 2 && engine.stored().at("best") == 8, "all output arrives");
    if (!newReplay.isEmpty())
        engine.saveReplay(newReplay);

    QObject::connect(&engine, &GameEngine::warning, [](const QString& text) { require(false, qPrintable(text)); });
    require(engine.openReplay(replay), "the replay opens");
    engine.seek(engine.length());
    engine.takeOverPaused();
    settle(engine);
    require(*engine.published<std::string>() == wholeLog && !engine.isReplaying(), "the replay gives the same scene");
}

void useVideo(const QString& replay)
{
    const QTemporaryDir folder;
    const VideoOptions options{
        .fps = Rate(90), .size = {64, 48}, .from = 0, .to = 1, .multisampling = 0, .renderer = {}};
    require(renderVideo(Doors::info(), replay, folder.path(), options).result() == 3, "a replay becomes a video");
}

void useTextures()
{
    const QTemporaryDir folder;
    QImage picture(3, 2, QImage::Format_ARGB32);
    picture.fill(Qt::red);
    picture.save(folder.filePath("a.png"));
    const std::filesystem::path path = folder.filePath("a.png").toStdString();
    const TexturePtr texture = loadTexture(path, {.filter = Filter::Nearest});
    require(texture->width() == 3 && texture->sampling().filter == Filter::Nearest, "a texture loads");
    require(textureParameter("sheet", path).defaultPath == path, "a texture is a parameter");
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2) {
        return runWorkbench(argc, argv, {Doors::info()},
                            {.settings = {},
                             .renderer = [] { return std::make_unique<Renderer>(); },
                             .prepare =
                                 [](GameEngine& engine) {
                                     engine.setStored({{"best", 0}});
                                 }});
    }
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    useEngine(arguments.at(1), arguments.value(2));
    useRunner(arguments.at(1));
    useVideo(arguments.at(1));
    useTextures();
    return 0;
}
