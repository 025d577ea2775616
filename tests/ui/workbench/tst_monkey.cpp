#include "bench.h"
#include "files.h"
#include "globject.h"
#include "settingtable.h"

#include <QAbstractButton>
#include <QSlider>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

namespace {

struct CheckingRenderer : Renderer {
    explicit CheckingRenderer(std::atomic<int>& count) : errors(count) {}
    void render(const RenderFrame& frame) override
    {
        // An error from the frame before, text included, is still waiting too.
        Renderer::render(frame);
        errors += gl().glGetError() == GL_NO_ERROR ? 0 : 1;
    }
    std::atomic<int>& errors;
};

/// Does seeded random things to the real window.
class Monkey {
public:
    Monkey()
    {
        Files::save(m_files[0], "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Files::save(m_files[1], "not a model");
        Files::save(m_files[2], "Application,MsBetweenPresents\n" + QByteArray("a,10\na,12\nb,90\n").repeated(3000));
        openWindow();
    }

    Bench& bench() { return *m_bench; }
    std::atomic<int> glErrors = 0;

    void act()
    {
        WorkbenchWindow& window = m_bench->window;
        const int choice = m_random.below(200);
        if (choice < 45) {
            const Setting& setting = pick(SettingTable::all());
            const QStringList choices = setting.choices.isEmpty() ? QStringList{"on", "off"} : setting.choices;
            window.editor().change(setting,
                                   pick(!setting.isSaved() ? choices.mid(0, 2) : choices + QStringList{"junk"}));
        } else if (choice < 50) {
            window.view().setKind(m_random.below(2) == 0 ? ViewKind::Direct : ViewKind::Widget);
        } else if (choice < 95) {
            m_bench->trigger(
                pick(QStringList{"pause", "pause", "step", "step-back", "take-over", "take-over", "vsync", "freeze",
                                 "view-alone", "reset-camera", "reset-layout", "check-determinism", "restart",
                                 "split-interpolation", "split-prediction"}));
        } else if (choice < 103) {
            m_bench->trigger("game-" + QString::fromStdString(pick(m_bench->run.games()).id));
        } else if (choice < 120) {
            m_bench->engine.seek(m_random.below(1 + static_cast<int>(m_bench->engine.tick()) * 2));
        } else if (choice < 150) {
            poke(*pick(window.findChildren<Instrument*>()));
            poke(window.view());
            m_bench->engine.setParameter("count", m_random.below(500));
        } else if (choice < 160) {
            m_bench->engine.saveReplay(m_files[3]);
            m_bench->run.openFile(pick(m_files));
        } else if (choice < 180) {
            QDockWidget* dock = pick(window.dockLayout().docks());
            if (m_random.below(2) == 0)
                dock->setFloating(!dock->isFloating());
            else if (dock->objectName() != "guide-dock")
                m_bench->trigger("show-" + dock->objectName());
            else
                m_bench->find<QAbstractButton>(pick(QStringList{"guide-next", "guide-7", "guide-leave"})).click();
        } else if (choice < 188) {
            window.showNormal();
            window.resize(100 + m_random.below(900), 100 + m_random.below(600));
        } else if (choice < 192) {
            window.showMinimized();
        } else if (choice < 195) {
            m_bench->trigger(pick(QStringList{"lab", "analyse", "full-screen"}));
            for (QSlider* slider : window.findChildren<QSlider*>())
                slider->setValue(m_random.below(slider->maximum() + 1));
        } else if (choice < 199) {
            window.tools().closeAll();
        } else {
            m_bench->run.openFile(pick(m_files));
            window.close();
            openWindow();
        }
    }

private:
    template <typename Items>
    const typename Items::value_type& pick(const Items& items)
    {
        return *std::next(items.begin(), m_random.below(static_cast<int>(items.size())));
    }

    void openWindow()
    {
        m_bench.emplace(games::cubes(), m_folder.filePath("saved.ini"));
        m_bench->window.view().setRenderer([this] { return std::make_unique<CheckingRenderer>(glErrors); });
    }

    void poke(QWidget& widget)
    {
        const QPoint place(m_random.below(widget.width() + 1), m_random.below(widget.height() + 1));
        QTest::mouseClick(&widget, Qt::LeftButton, {}, place);
        QTest::keyEvent(
            m_random.below(2) == 0 ? QTest::Press : QTest::Click, &widget,
            pick(QList{Qt::Key_Left, Qt::Key_Right, Qt::Key_Space, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_End}));
    }

    Random m_random{1};
    QTemporaryDir m_folder;
    QStringList m_files{m_folder.filePath("good.obj"), m_folder.filePath("bad.glb"), m_folder.filePath("frames.csv"),
                        m_folder.filePath("run.twreplay")};
    std::optional<Bench> m_bench;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingBreaks()
    {
        Monkey monkey;
        const int actions =
            qEnvironmentVariableIsSet("MONKEY_ACTIONS") ? qEnvironmentVariableIntValue("MONKEY_ACTIONS") : 300;
        for (int action = 0; action < actions; ++action) {
            monkey.act();
            eventually([] { return false; }, 1);
            const GameEngine& engine = monkey.bench().engine;
            const LoopStats stats = engine.stats();
            QVERIFY(stats.owed >= 0ns && stats.lost >= 0ns);
            QVERIFY(stats.simulated >= stats.ticks * 100us && stats.simulated <= stats.ticks * 1s);
            QVERIFY2(engine.state() != GameEngine::State::Failed, qPrintable(monkey.bench().run.control().problem()));
            const QString messages = monkey.bench().window.messages().text();
            QVERIFY2(!messages.contains("recorded") && !messages.contains("differs"), qPrintable(messages));
            QCOMPARE(monkey.glErrors.load(), 0);
        }
        Bench& bench = monkey.bench();
        bench.window.showNormal();
        bench.window.editor().resetToDefaults();
        bench.trigger("game-dummy");
        QVERIFY(paintedFrames(bench.engine, 5));
    }
};

GUI_TEST_CLASS("monkey", MonkeyTest)
#include "tst_monkey.moc"
