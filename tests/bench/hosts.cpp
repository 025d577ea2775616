#include "cases.h"
#include "guarded.h"
#include "system.h"

#include <tickwork/gameview.h>
#include <tickwork/viewadapter.h>

#include <QPainter>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSGRectangleNode>
#include <QTimer>

#include <thread>

namespace bench {

namespace {

/// 200 robots, with the game time that they stand for.
struct Swarm {
    std::vector<glm::vec2> places = std::vector<glm::vec2>(200);
    double seconds = 0;

    void advance(double dt)
    {
        seconds += dt;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const double angle = seconds + 2.4 * static_cast<double>(i);
            places[i] = glm::dvec2(300, 240) + static_cast<double>(i) * glm::dvec2(std::cos(angle), std::sin(angle));
        }
    }
};

struct SwarmGame : IGameLogic {
    void update(const Tick& tick) override { swarm.advance(tick.dt); }
    void render(Scene& scene) const override { scene.publish(swarm); }

    Swarm swarm;
};

/// Measures from outside: how the game time that frames show moves against the clock.
class JudderMeter {
public:
    void add(double shown)
    {
        m_frames.with([&](auto& frames) { frames.emplace_back(toSeconds(Timer::now().time_since_epoch()), shown); });
    }
    /// After three seconds of warming up.
    QJsonObject measure(Nanos length)
    {
        runFor(3s);
        m_frames.exchange({});
        const Nanos cpuBefore = os::cpuTime();
        runFor(length);
        const double cpu = ratio(os::cpuTime() - cpuBefore, length);
        const auto frames = m_frames.copy();
        double squares = 0;
        int backwards = 0;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            const double moved = frames[i].second - frames[i - 1].second;
            squares += std::pow(moved - (frames[i].first - frames[i - 1].first), 2);
            backwards += moved < 0 ? 1 : 0;
        }
        const auto intervals = static_cast<double>(frames.size() - 1);
        return {{"judder_ms", 1000 * std::sqrt(squares / intervals)},
                {"backwards", backwards},
                {"fps", intervals / (frames.back().first - frames.front().first)},
                {"cpu_percent", 100 * cpu}};
    }

private:
    Guarded<std::vector<std::pair<double, double>>> m_frames;
};

struct SwarmWidget : QWidget {
    void paintEvent(QPaintEvent* /*event*/) override { paint(); }
    void draw(const Swarm& earlier, const Swarm& later, float blend)
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::yellow);
        for (std::size_t i = 0; i < later.places.size(); ++i) {
            const glm::vec2 place = glm::mix(earlier.places[i], later.places[i], blend);
            painter.drawEllipse(QPointF(place.x, place.y), 4, 4);
        }
        meter.add(std::lerp(earlier.seconds, later.seconds, double{blend}));
    }

    std::function<void()> paint;
    JudderMeter meter;
};

/// painted tickwork|qtimer TICK_MS: 200 robots at 20 UPS. The QTimer has an accumulator, and blends too.
QJsonObject painted(const QStringList& arguments)
{
    const Nanos cost = fromMs(arguments.at(1).toDouble());
    SwarmWidget widget;
    widget.resize(600, 480);
    widget.show();
    if (arguments.at(0) == "tickwork") {
        GameEngine engine(describeCopyableGame<SwarmGame>({.id = "swarm"}));
        engine.setSettings({.ups = Rate(20), .tickCost = {cost, cost}});
        ViewAdapter adapter(engine, &widget);
        widget.paint = [&] {
            if (const ViewAdapter::Frame frame = adapter.beginFrame(); frame.later<Swarm>())
                widget.draw(*frame.earlier<Swarm>(), *frame.later<Swarm>(), frame.blend());
        };
        engine.start();
        return widget.meter.measure(5s);
    }
    Swarm earlier;
    Swarm later;
    Nanos owed{};
    widget.paint = [&] { widget.draw(earlier, later, static_cast<float>(ratio(owed, 50ms))); };
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout([&, last = Timer::now()]() mutable {
        const WallTime now = Timer::now();
        for (owed += now - std::exchange(last, now); owed >= 50ms; owed -= 50ms) {
            earlier = later;
            later.advance(0.05);
            Timer::work(cost);
        }
        widget.update();
    });
    timer.start(16ms);
    return widget.meter.measure(5s);
}

struct SwarmItem : QQuickItem {
    SwarmItem(GameEngine& engine, QQuickWindow& window) : QQuickItem(window.contentItem()), adapter(engine, &window)
    {
        setFlag(ItemHasContents);
        connect(&adapter, &ViewAdapter::frameStarting, this, &QQuickItem::update);
        connect(
            &window, &QQuickWindow::frameSwapped, this, [this] { meter.add(shown); }, Qt::DirectConnection);
    }
    QSGNode* updatePaintNode(QSGNode* root, UpdatePaintNodeData* /*data*/) override
    {
        const ViewAdapter::Frame frame = adapter.beginFrame();
        const auto* earlier = frame.earlier<Swarm>();
        const auto* later = frame.later<Swarm>();
        if (!later)
            return root;
        root = root ? root : new QSGNode;
        while (root->childCount() < std::ssize(later->places))
            root->appendChildNode(window()->createRectangleNode());
        std::size_t i = 0;
        for (QSGNode* node = root->firstChild(); node; node = node->nextSibling(), ++i) {
            const glm::vec2 place = glm::mix(earlier->places[i], later->places[i], frame.blend());
            static_cast<QSGRectangleNode*>(node)->setRect(place.x, place.y, 8, 8);
        }
        shown = std::lerp(earlier->seconds, later->seconds, double{frame.blend()});
        return root;
    }

    ViewAdapter adapter;
    JudderMeter meter;
    double shown = 0;
};

/// quick: the same in Qt Quick, with ticks of 15 ms, and other updates ten times a second, as a label would ask for.
QJsonObject quick(const QStringList& /*arguments*/)
{
    GameEngine engine(describeCopyableGame<SwarmGame>({.id = "swarm"}));
    engine.setSettings({.ups = Rate(20), .tickCost = {15ms, 15ms}});
    QQuickWindow window;
    auto* item = new SwarmItem(engine, window);
    QObject::connect(&engine, &GameEngine::statsUpdated, &window, &QQuickWindow::update);
    window.resize(600, 480);
    window.show();
    engine.start();
    return item->meter.measure(5s);
}

struct SampleCounter : IGameLogic {
    void receive(const Message& /*message*/) override { ++sinceTick; }
    void update(const Tick& /*tick*/) override
    {
        sharing += sinceTick > 1 ? sinceTick : 0;
        samples += std::exchange(sinceTick, 0);
    }
    void render(Scene& scene) const override { scene.watch("sharing", 100.0 * sharing / std::max(samples, 1)); }

    int sinceTick = 0;
    int sharing = 0;
    int samples = 0;
};

/// sensor sender|send: 200 samples a second into 1000 UPS, beside a GameView. The GUI thread also blocks for 100 ms in
/// each second.
QJsonObject sensor(const QStringList& arguments)
{
    GameEngine engine(describeGame<SampleCounter>({.id = "samples"}));
    engine.setSettings({.ups = Rate(1000)});
    GameView view(&engine);
    view.show();
    QTimer blocker;
    blocker.callOnTimeout([] { std::this_thread::sleep_for(100ms); });
    blocker.start(1s);
    engine.start();
    runFor(900ms);
    const MessageSender sender = engine.messageSender("sample");
    const std::jthread thread([&, isDirect = arguments.at(0) == "sender"](const std::stop_token& stop) {
        for (WallTime due = Timer::now(); !stop.stop_requested(); std::this_thread::sleep_until(due += 5ms)) {
            if (isDirect)
                sender.send("12345678");
            else
                QMetaObject::invokeMethod(&engine, [&] { engine.send("sample", "12345678"); });
        }
    });
    runFor(5s);
    return {{"sharing_percent", engine.watched("sharing").value_or(NAN)}, {"dropped", qint64{sender.dropped()}}};
}

const bool hostsAdded = addCase("painted", Needs::Display, painted) && addCase("quick", Needs::Display, quick) &&
                        addCase("sensor", Needs::Display, sensor);

} // namespace

} // namespace bench
