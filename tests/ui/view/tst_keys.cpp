#include "guitest.h"
#include "probegame.h"

#include <tickwork/gamerunner.h>

#include <QScopeGuard>
#include <QShortcut>
#include <QTemporaryDir>

using namespace tickwork;
using namespace testing;

namespace {

/// Publishes the names of the keys that were pressed, tick by tick, and shows the labels of W, A and [.
struct Typist : IGameLogic {
    void input(const Input& input) override
    {
        for (const Key key : allKeys()) {
            for (int i = 0; i < input.pressed(key); ++i)
                pressed << QString::fromStdString(std::string(keyName(key)));
        }
        ticksWithControl += input.held(Key::Control) ? 1 : 0;
        labels.clear();
        for (const Key key : {Key::W, Key::A, Key::LeftBracket, Key::Digit1, Key::Space})
            labels += input.keyLabel(key);
    }
    void update(const Tick& /*tick*/) override {}
    void render(Scene& scene) const override
    {
        scene.addText(labels);
        scene.publish(*this);
    }

    QStringList pressed;
    std::string labels;
    int ticksWithControl = 0;
};

struct ShownTypist {
    explicit ShownTypist(const GameInfo& info = {.id = "typist"}) : engine(describeGame<Typist>(info))
    {
        view->setFixedSize(100, 100);
        isReady = showActive(*view.get());
        view->setFocus();
        engine.start();
        isReady = isReady && paintedFrames(engine, 2);
    }

    Typist seen() const
    {
        const auto published = engine.published<Typist>();
        return published ? *published : Typist();
    }
    /// What the game gets of these keys, in alphabetical order. A press of End shows that all has arrived.
    QString gets(const QString& keys)
    {
        const qsizetype before = seen().pressed.size();
        if (!isReady || !xdotool(keys + " key End") ||
            !eventually([&] { return seen().pressed.mid(before).contains("End"); }))
            return "no answer";
        QStringList names = seen().pressed.mid(before);
        names.removeOne("End");
        names.sort();
        return names.join(' ');
    }
    bool hasSeen(const QString& key) const
    {
        return eventually([&] { return seen().pressed.contains(key); });
    }
    bool heldControlFor(int ticks) const
    {
        return eventually([&] { return seen().ticksWithControl >= ticks; });
    }
    bool shows(const std::string& labels) const
    {
        return eventually([&] { return seen().labels == labels; });
    }

    GameEngine engine;
    TestView view{&engine};
    bool isReady = false;
};

bool useLayout(const QString& layout)
{
    // The test keyboard takes on its layout when it is first used.
    return xdotool("key Shift") && execute("setxkbmap", {layout});
}

} // namespace

/// Real keys. A number stands for a key's place: 10 and 15 are a US keyboard's 1 and 6, 25 is its W and 38 its A.
class KeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKeypadHasNamesOfItsOwnBesideTheOldOnes()
    {
        QCOMPARE(ShownTypist().gets("key 1 KP_Down KP_Multiply"), "1 Down Keypad * Keypad 2");
    }

    void theDigitRowGivesDigitsOnAnyLayout()
    {
        const auto restore = qScopeGuard([] { useLayout("us"); });
        for (const char* layout : {"fr", "cz", "be", "de", "ru"}) {
            QVERIFY(useLayout(layout));
            QCOMPARE(ShownTypist().gets("key 10 11 12 13 14 15 16 17 18 19"), "0 1 2 3 4 5 6 7 8 9");
        }
    }

    void aGameMayNameKeysByTheirPlaces()
    {
        const auto restore = qScopeGuard([] { useLayout("us"); });
        QVERIFY(useLayout("fr"));
        {
            ShownTypist byLetter;
            QCOMPARE(byLetter.gets("key 25 38"), "Q Z");
            QVERIFY(byLetter.shows("WA[1Space"));
        }
        ShownTypist byPlace({.id = "typist", .keysByPlace = true});
        QVERIFY(byPlace.shows("ZQ^1Space"));
        QCOMPARE(byPlace.gets("key 25 38"), "A W");
        // The Shift that useLayout presses reaches this game too, and must not count among the next keys.
        QVERIFY(useLayout("ru") && byPlace.hasSeen("Shift"));
        QCOMPARE(byPlace.gets("key 25"), "W");
        QVERIFY(byPlace.shows("ЦФХ1Space"));
        byPlace.engine.stop();
        byPlace.engine.start();
        QVERIFY(settles(byPlace.engine) && ranTicks(byPlace.engine, 2));
        QCOMPARE(byPlace.seen().labels, "ЦФХ1Space");

        // The labels are in the replay, so it plays the same on another keyboard.
        const QTemporaryDir folder;
        QVERIFY(byPlace.engine.saveReplay(folder.filePath("keys.twreplay")));
        GameRunner runner =
            GameRunner::fromReplay(byPlace.engine.game(), folder.filePath("keys.twreplay").toStdU16String());
        runner.run(runner.replayLength());
        QCOMPARE(runner.scene().texts()[0].text, "ЦФХ1Space");
    }

    void aShortcutsModifierDoesNotReachTheGame()
    {
        ShownTypist typist;
        int shortcuts = 0;
        for (const char* keys : {"Ctrl+S", "Shift+F6", "Ctrl+Shift+E", "Alt+6"})
            new QShortcut(QKeySequence(keys), typist.view.get(), [&] { ++shortcuts; });
        QCOMPARE(typist.gets("key --delay 0 ctrl+s shift+F6 ctrl+shift+e alt+6 ctrl+Left"), "");
        QCOMPARE(shortcuts, 4);
        QCOMPARE(typist.gets("keydown --delay 0 ctrl key --delay 0 s sleep 0.5 keyup ctrl"), "");

        QCOMPARE(typist.gets("key ctrl"), "Control");
        // A short press is late, but not shorter.
        const int heldBefore = typist.seen().ticksWithControl;
        QKeyEvent down(QEvent::KeyPress, Qt::Key_Control, Qt::ControlModifier);
        QKeyEvent up(QEvent::KeyRelease, Qt::Key_Control, Qt::NoModifier);
        down.setTimestamp(1000);
        up.setTimestamp(1140);
        QCoreApplication::sendEvent(typist.view.get(), &down);
        QCoreApplication::sendEvent(typist.view.get(), &up);
        QVERIFY(typist.heldControlFor(heldBefore + 3));
        QCOMPARE(typist.gets("key ctrl+space shift+a"), "A Control Shift Space");
        QVERIFY(xdotool("keydown alt"));
        const auto letGo = qScopeGuard([] { xdotool("keyup alt"); });
        QVERIFY(typist.hasSeen("Alt"));
    }

    void aModifierThatIsClaimedOrInNoShortcutComesAtOnce()
    {
        ShownTypist typist({.id = "typist", .claimedKeys = {Key::Control}});
        const QShortcut save(QKeySequence("Ctrl+S"), typist.view.get());
        // If they waited, the loss of the focus would withhold them.
        for (const Qt::Key modifier : {Qt::Key_Control, Qt::Key_Shift}) {
            QKeyEvent press(QEvent::KeyPress, modifier, Qt::NoModifier);
            QFocusEvent loss(QEvent::FocusOut);
            QCoreApplication::sendEvent(typist.view.get(), &press);
            QCoreApplication::sendEvent(typist.view.get(), &loss);
        }
        QVERIFY(typist.hasSeen("Control") && typist.hasSeen("Shift"));
    }
};

GUI_TEST_CLASS("keys", KeysTest)
#include "tst_keys.moc"
