// The view inside an application of your own. A slider sends a value to the game, and a label reads one back.
#include <tickwork/gameview.h>

#include <QApplication>
#include <QLabel>
#include <QMainWindow>
#include <QSlider>
#include <QStatusBar>
#include <QToolBar>

using namespace tickwork;

class Spinner : public IGameLogic {
public:
    void update(const Tick& tick) override { m_turns += tick.parameters.number("rpm") / 60 * tick.dt; }

    void render(Scene& scene) const override
    {
        const auto angle = static_cast<float>(std::fmod(m_turns, 1) * glm::two_pi<double>());
        scene.add(Mesh::cube(), {.rotation = glm::angleAxis(angle, glm::vec3(0, 1, 0)),
                                 .scale = glm::vec3(4),
                                 .color = Color::rgb(0x3d9bff)});
        scene.publish(m_turns);
    }

private:
    double m_turns = 0;
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    GameEngine engine(describeGame<Spinner>({.id = "spinner", .parameters = {{.name = "rpm", .maximum = 120}}}));

    QMainWindow window;
    auto* view = new GameView(&engine);
    window.setCentralWidget(view);

    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 120);
    QObject::connect(slider, &QSlider::valueChanged, &engine, [&](int rpm) { engine.setParameter("rpm", rpm); });
    slider->setValue(20);
    window.addToolBar(QObject::tr("Speed"))->addWidget(slider);

    // A label that changes together with a frame costs no swap of its own. A step or a seek paints a frame too.
    auto* label = new QLabel;
    window.statusBar()->addWidget(label, 1);
    QObject::connect(view, &GameView::frameStarting, label, [&] {
        if (const auto turns = engine.published<double>())
            label->setText(QObject::tr("%1 turns").arg(*turns, 0, 'f', 1));
    });

    window.show();
    engine.start();
    return QApplication::exec();
}
