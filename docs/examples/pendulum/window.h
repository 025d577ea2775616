#pragma once

#include "pendulum.h"

#include <tickwork/gameview.h>
#include <tickwork/instruments.h>

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <future>

class Window : public QWidget {
public:
    Window()
    {
        // The game's camera is flat, so the first view pans and zooms. This one looks from the side, and orbits.
        side->setCamera([](tickwork::Camera camera) {
            camera.projection = tickwork::Projection::Perspective;
            camera.position = camera.target + glm::vec3(2.5F, 1, 2.5F);
            return camera;
        });
        auto* gains = new tickwork::SettingsWidget(engine);
        gains->setParametersOnly(true);

        auto* grid = new QGridLayout(this);
        grid->addWidget(front, 0, 0);
        grid->addWidget(side, 0, 1);
        grid->addWidget(plot, 1, 0, 1, 2);
        grid->addWidget(new tickwork::ScrubberWidget(engine), 2, 0, 1, 2);
        grid->addWidget(gains, 3, 0, 2, 1);
        grid->addWidget(sweep, 3, 1);
        grid->addWidget(result, 4, 1);
        grid->setRowStretch(0, 2);
        grid->setRowStretch(1, 3);
        resize(900, 760);
        front->setFocus();

        result->setTextFormat(Qt::PlainText);
        connect(&engine, &tickwork::GameEngine::warning, result, &QLabel::setText);
        connect(sweep, &QPushButton::clicked, this, &Window::startSweep);
        engine.setSettings({.ups = tickwork::Rate(1000)});
        engine.start();
    }

    tickwork::GameEngine engine{Pendulum::info()};
    tickwork::GameView* front = new tickwork::GameView(&engine);
    tickwork::GameView* side = new tickwork::GameView(&engine);
    tickwork::PlotWidget* plot = new tickwork::PlotWidget(engine, {"angle", "speed", "torque"});
    QPushButton* sweep = new QPushButton(tr("Try 200 pairs of gains"));
    QLabel* result = new QLabel;

private:
    /// The game in the window runs on meanwhile.
    void startSweep()
    {
        sweep->setEnabled(false);
        m_sweep = std::async(std::launch::async, [this] {
            std::vector<std::future<Trial>> trials;
            for (int kp = 10; kp <= 100; kp += 10)
                trials.push_back(std::async(std::launch::async, bestWith, kp));
            Trial best{INFINITY, 0, 0};
            for (std::future<Trial>& trial : trials)
                best = std::min(best, trial.get(), [](const Trial& a, const Trial& b) { return a.cost < b.cost; });
            QMetaObject::invokeMethod(this, [this, best] { useGains(best); });
        });
    }

    void useGains(const Trial& best)
    {
        if (engine.isReplaying())
            engine.takeOver();
        engine.setParameter("kp", best.kp);
        engine.setParameter("kd", best.kd);
        result->setText(tr("The best are kp = %1 and kd = %2, at a cost of %3.")
                            .arg(best.kp)
                            .arg(best.kd)
                            .arg(best.cost, 0, 'g', 3));
        sweep->setEnabled(true);
    }

    /// Its destructor waits for the sweep.
    std::future<void> m_sweep;
};
