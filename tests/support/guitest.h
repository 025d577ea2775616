#pragma once

#include "enginetest.h"

#include <tickwork/directview.h>
#include <tickwork/gameview.h>

#include <QApplication>
#include <QProcess>
#include <QSaveFile>

#include <future>

namespace testing {

/// CTest runs the tests of views once for each kind.
inline bool testsDirectView()
{
    return qEnvironmentVariable("TICKWORK_TEST_VIEW") == "direct";
}

inline bool isOnWayland()
{
    return QGuiApplication::platformName() == "wayland";
}

/// A view of the kind that is being tested. `view->` reaches the widget.
class TestView {
public:
    explicit TestView(tickwork::GameEngine* engine = nullptr)
    {
        if (testsDirectView())
            m_view = std::make_unique<tickwork::DirectView>(engine);
        else
            m_view = std::make_unique<tickwork::GameView>(engine);
    }

    QWidget* get() const { return &m_view->asWidget(); }
    QWidget* operator->() const { return get(); }
    QImage picture() const { return m_view->grabFramebuffer(); }
    tickwork::GameEngine* engine() const { return m_view->engine(); }
    void setRenderer(std::unique_ptr<tickwork::Renderer> renderer) const { m_view->setRenderer(std::move(renderer)); }
    void setCamera(const std::function<tickwork::Camera(const tickwork::Camera&)>& camera) const
    {
        m_view->setCamera(camera);
    }
    /// Where the plane z = 0 lies under this point.
    glm::vec2 placeAt(QPointF point) const { return m_view->rayAt(point).meet().value_or(glm::vec3(NAN)); }
    std::optional<tickwork::Hit> pick(QPointF point) const { return m_view->pick(point); }
    /// Calls `function` once, from `frameStarting`, and makes sure of a frame even in a pause.
    void atNextFrame(const std::function<void()>& function) const
    {
        if (auto* direct = qobject_cast<tickwork::DirectView*>(get()))
            QObject::connect(direct, &tickwork::DirectView::frameStarting, direct, function, Qt::SingleShotConnection);
        if (auto* widget = qobject_cast<tickwork::GameView*>(get()))
            QObject::connect(widget, &tickwork::GameView::frameStarting, widget, function, Qt::SingleShotConnection);
        m_view->resetCamera();
    }

private:
    std::unique_ptr<tickwork::SceneView> m_view;
};

template <typename Test>
int runGuiTest(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("TICKWORK_TEST_UNPREPARED"))
        tickwork::GameView::prepareApplication();
    return runTest<Test, QApplication>(argc, argv);
}

/// Runs a program to its end. Once a thread has used QProcess, ThreadSanitizer no longer sees that thread's locks, and
/// so reports races that are none and misses real ones.
inline bool execute(const QString& program, const QStringList& arguments)
{
    return std::system(qPrintable(program + " '" + arguments.join("' '") + "'")) == 0;
}

/// Real events, through the X server.
inline bool xdotool(const QString& arguments)
{
    // Under Wine, tests/windows/check runs what it finds in this file, and then removes it.
    if (QSaveFile request(qEnvironmentVariable("TICKWORK_XDOTOOL")); !request.fileName().isEmpty()) {
        return request.open(QIODevice::WriteOnly) && request.write(arguments.toUtf8()) > 0 && request.commit() &&
               eventually([&] { return !QFile::exists(request.fileName()); });
    }
    std::future<bool> result = std::async(std::launch::async, execute, "xdotool", arguments.split(' '));
    return eventually([&] { return result.wait_for(0s) == std::future_status::ready; }) && result.get();
}

inline bool showActive(QWidget& window)
{
    window.show();
    window.activateWindow();
    return eventually([&] { return window.isActiveWindow(); });
}

inline bool paintedFrames(const tickwork::GameEngine& engine, std::int64_t more)
{
    return eventually([&, goal = engine.stats().frames + more] { return engine.stats().frames >= goal; });
}

inline bool reachesFps(const tickwork::GameEngine& engine, double fps)
{
    return eventually([&] { return std::abs(engine.stats().fps / fps - 1) < 0.05; });
}

} // namespace testing

#define GUI_TEST_CLASS(name, Test) const bool registered##Test = testing::registerTest(name, testing::runGuiTest<Test>);
