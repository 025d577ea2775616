#include "bench.h"
#include "probegame.h"
#include "scrubber.h"

#include <tickwork/instruments.h>

#include <QAbstractButton>
#include <QMetaMethod>
#include <QTemporaryDir>
#include <QVBoxLayout>

using namespace tickwork;
using namespace testing;

/// A host's slot may delete the engine, whichever signal it answers and whichever of our controls caused that.
class DeletionTest : public QObject {
    Q_OBJECT

    /// Gives every signal but `failed` and `gameQuit` in its first ticks.
    static GameInfo talkativeGame()
    {
        return scripted({.update =
                             [](const Tick& tick) {
                                 tick.effect({.name = "beep"});
                                 tick.store("last", static_cast<double>(tick.number));
                             },
                         .render = [](Scene& scene) { scene.publish(1); }},
                        {{.name = "number", .initial = 1, .minimum = 0, .maximum = 9},
                         {.name = "toggle", .kind = Parameter::Kind::Toggle},
                         {.name = "action", .kind = Parameter::Kind::Action}});
    }

    static void use(QWidget& control)
    {
        if (auto* button = qobject_cast<QAbstractButton*>(&control))
            button->click();
        else if (auto* field = qobject_cast<QLineEdit*>(&control))
            Bench::type(*field, "5");
        else if (qobject_cast<QComboBox*>(&control) || control.inherits("QSlider"))
            QTest::keyClick(&control, Qt::Key_Down);
        else
            QTest::mouseClick(&control, Qt::LeftButton);
    }

    static QWidgetList controlsIn(const QWidget& window)
    {
        QWidgetList controls = window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return widget->objectName() == "presets" || widget->objectName() == "plot-menu" ||
                   !(widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") ||
                     widget->inherits("QComboBox") || widget->inherits("QSlider") ||
                     widget->inherits("tickwork::Instrument"));
        });
        return controls;
    }

    void addHost(QWidget& window)
    {
        m_engine = new GameEngine(talkativeGame());
        auto* column = new QVBoxLayout(&window);
        for (QWidget* panel :
             QWidgetList{new ScrubberWidget(*m_engine), new SettingsWidget(*m_engine), new StatisticsWidget(*m_engine),
                         new FrameTimesWidget(*m_engine), new TimelineWidget(*m_engine), new PlotWidget(*m_engine, {})})
            column->addWidget(panel);
        m_engine->setSettings({.ups = Rate(200)});
    }

    void deleteEngineAt(const QMetaMethod& signal)
    {
        connect(m_engine, signal, this, metaObject()->method(metaObject()->indexOfSlot("deleteEngine()")));
    }

    static QList<QMetaMethod> engineSignals()
    {
        QList<QMetaMethod> found;
        const QMetaObject& type = GameEngine::staticMetaObject;
        for (int i = type.methodOffset(); i < type.methodCount(); ++i) {
            if (type.method(i).methodType() == QMetaMethod::Signal)
                found << type.method(i);
        }
        return found;
    }

    QPointer<GameEngine> m_engine;

public Q_SLOTS:
    void deleteEngine() { delete m_engine; }

private Q_SLOTS:
    void noControlHasTheEngineDeletedUnderIt()
    {
        for (qsizetype control = 0, count = 1; control < count; ++control) {
            QWidget window;
            addHost(window);
            m_engine->start();
            QVERIFY(settles(*m_engine));
            for (const QMetaMethod& signal : engineSignals())
                deleteEngineAt(signal);
            const QWidgetList controls = controlsIn(window);
            count = controls.size();
            QVERIFY(count > 20);
            use(*controls[control]);
            QVERIFY(m_engine);
            QVERIFY(eventually([this] { return !m_engine; }));
            QVERIFY(controlsIn(window).isEmpty());
        }
    }

    void anySignalMayDeleteItUnderInstrumentsAndAView()
    {
        const QTemporaryDir folder;
        for (const QMetaMethod& signal : engineSignals()) {
            QWidget window;
            addHost(window);
            const TestView view(m_engine);
            view->show();
            window.show();
            if (signal.name() == "failed")
                m_engine->setGame(scripted({.update = [](const Tick&) { throw std::runtime_error("no"); }}));
            if (signal.name() == "gameQuit")
                m_engine->setGame(scripted({.update = [](const Tick& tick) { tick.quit(); }}));
            m_engine->start();
            QVERIFY(settles(*m_engine));
            deleteEngineAt(signal);
            if (signal.name() == "failed" || signal.name() == "gameQuit")
                m_engine->start();
            else if (signal.name() == "stateChanged")
                use(*window.findChild<Scrubber*>());
            else if (signal.name() == "parametersChanged")
                m_engine->setParameter("number", 2);
            else if (signal.name() == "valuesExported")
                m_engine->exportValues(folder.filePath("values.csv"));
            else if (signal.name() == "keysChanged")
                QTest::keyPress(view.get(), Qt::Key_Up);
            else
                Bench::type(*window.findChild<QComboBox*>("ups")->lineEdit(),
                            signal.name() == "warning" ? "many" : "50");
            QVERIFY2(eventually([this] { return !m_engine; }), signal.name());
            QVERIFY(!view.engine() && !window.grab().isNull());
        }
    }
};

GUI_TEST_CLASS("deletion", DeletionTest)
#include "tst_deletion.moc"
