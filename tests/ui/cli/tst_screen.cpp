#include "program.h"

#include <QGuiApplication>
#include <QImage>
#include <QPixmap>
#include <QScreen>
#include <QSettings>

using namespace testing;

/// What a user sees: the real program, in captures of the screen. A framebuffer can hold a sound picture that its
/// window never shows. TICKWORK_TEST_PROGRAM names another build to try.
class ScreenTest : public QObject {
    Q_OBJECT

    static bool isOnWayland() { return QGuiApplication::platformName() == "wayland"; }

    static QImage capture()
    {
        if (!isOnWayland())
            return QGuiApplication::primaryScreen()->grabWindow(0).toImage().convertToFormat(QImage::Format_RGB32);
        Program grim(words("-t ppm -"), {}, "grim");
        grim.finish();
        return QImage::fromData(grim.output).convertToFormat(QImage::Format_RGB32);
    }

    /// Real keys, as xdotool names them.
    static bool press(const QString& keys)
    {
        if (!isOnWayland())
            return QProcess::execute("xdotool", words("key --delay 100 " + keys)) == 0;
        // This keyboard comes and goes with the call, and the program needs a moment to take it up.
        QString steps = "-s 500";
        for (const QString& key : words(keys))
            steps += (key.startsWith("alt+") ? " -M alt -k " + key.mid(4) + " -m alt" : " -k " + key) + " -s 100";
        return QProcess::execute("wtype", words(steps)) == 0;
    }

    /// The smallest rectangle round the colour behind the cubes.
    static QRect backdropIn(const QImage& screen)
    {
        QRect area;
        for (int y = 0; y < screen.height(); y += 8) {
            for (int x = 0; x < screen.width(); x += 8) {
                const QRgb pixel = screen.pixel(x, y);
                if (std::abs(qRed(pixel) - 0x0e) + std::abs(qGreen(pixel) - 0x12) + std::abs(qBlue(pixel) - 0x20) <= 3)
                    area |= QRect(x, y, 1, 1);
            }
        }
        return area;
    }

    /// Waits for several captures in a row that each show the cubes, and in new places.
    static bool showsMovingCubes(bool isFullScreen)
    {
        QImage last;
        int moves = 0;
        return eventually([&] {
            const QImage screen = capture();
            const QRect view = backdropIn(screen);
            if (view.width() < 300 || view.height() < 200 || (view.width() > screen.width() * 0.95) != isFullScreen)
                moves = 0;
            else if (const QImage picture = screen.copy(view); picture != std::exchange(last, picture))
                ++moves;
            return moves >= 6;
        });
    }

private Q_SLOTS:
    void theCubesAreOnScreen_data()
    {
        QTest::addColumn<QString>("keyToOther");
        QTest::addColumn<QString>("other");
        QTest::newRow("widget") << "Down"
                                << "direct";
        QTest::newRow("direct") << "Up"
                                << "widget";
    }
    void theCubesAreOnScreen()
    {
        QFETCH(QString, keyToOther);
        QFETCH(QString, other);
        // All is as on a first start, except that the switch between the views is unfolded.
        const QTemporaryDir home;
        QSettings(home.filePath("Tickwork/tickwork.ini"), QSettings::IniFormat)
            .setValue("window/more-settings", "open");
        Program program(words("--theme light --fps 30 --report - --view") << QTest::currentDataTag(),
                        {"XDG_CONFIG_HOME=" + home.path(), "XDG_DATA_HOME=" + home.path()},
                        qEnvironmentVariable("TICKWORK_TEST_PROGRAM", PROGRAM));
        QVERIFY(showsMovingCubes(false));
        QVERIFY(press("alt+w " + keyToOther));
        QVERIFY(showsMovingCubes(false));
        for (const bool isFullScreen : {true, false}) {
            QVERIFY(press("F11"));
            QVERIFY(showsMovingCubes(isFullScreen));
        }
        program.terminate();
        QCOMPARE(program.json()["view"], other);
    }
};

const bool registeredScreen = registerTest("screen", runTest<ScreenTest, QGuiApplication>);
#include "tst_screen.moc"
