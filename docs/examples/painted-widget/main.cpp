// A widget that paints with QPainter, as an engine's view. A thread of its own stands in for a sensor.
#include "../robots.h"

#include <tickwork/instruments.h>
#include <tickwork/viewadapter.h>

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <thread>

using namespace tickwork;

class Field : public QWidget {
public:
    explicit Field(GameEngine& engine) : adapter(engine, this) { setMinimumSize(600, 480); }

    ViewAdapter adapter;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(0x10, 0x20, 0x30));

        const ViewAdapter::Frame frame = adapter.beginFrame();
        const auto* earlier = frame.earlier<Places>();
        const auto* later = frame.later<Places>();
        if (!later)
            return;
        const double unit = std::min(width(), height()) / 2.0;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xff, 0xb7, 0x03));
        for (std::size_t i = 0; i < later->size(); ++i) {
            const glm::vec2 place = glm::mix((*earlier)[i], (*later)[i], frame.blend());
            painter.drawEllipse(QRectF(rect()).center() + unit * QPointF(place.x, -place.y), 3, 3);
        }
    }
};

/// Sends 200 samples a second. In a pause, or while a recording plays, they are dropped.
void measureWind(const std::stop_token& stop, const MessageSender& sender)
{
    for (int sample = 0; !stop.stop_requested(); ++sample) {
        const auto wind = static_cast<float>(0.3 * std::sin(sample / 200.0));
        sender.send({reinterpret_cast<const char*>(&wind), sizeof wind});
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    GameEngine engine(Robots::info());
    engine.setSettings({.ups = Rate(20)});

    QWidget window;
    auto* field = new Field(engine);
    auto* label = new QLabel;
    auto* grid = new QGridLayout(&window);
    grid->addWidget(new ScrubberWidget(engine), 0, 0);
    grid->addWidget(field, 1, 0, 2, 1);
    grid->addWidget(label, 3, 0);
    grid->addWidget(new StatisticsWidget(engine), 0, 1, 2, 1);
    grid->addWidget(new SettingsWidget(engine), 2, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(2, 1);

    // What changes here is painted together with the frame. A step or a seek brings a frame too.
    QObject::connect(&field->adapter, &ViewAdapter::frameStarting, label, [&] {
        label->setText(QObject::tr("Hold Space to spread the robots. The first is %1 from the pointer.")
                           .arg(engine.watched("distance").value_or(0), 0, 'f', 2));
    });

    window.show();
    field->setFocus();
    engine.start();
    const std::jthread sensor(measureWind, engine.messageSender("wind"));
    return QApplication::exec();
}
