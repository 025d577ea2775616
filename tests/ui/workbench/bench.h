#pragma once

#include "games.h"
#include "guitest.h"
#include "readout.h"
#include "workbenchwindow.h"

#include <QAction>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

namespace testing {

/// The real window around a running game.
struct Bench {
    explicit Bench(const tickwork::GameInfo& game, const QString& settingsFile = {})
        : saved(settingsFile), run(games::all(), saved, {.game = game, .settings = saved.loopSettings()}),
          window(run, saved, {.viewKind = testsDirectView() ? std::optional(tickwork::ViewKind::Direct) : std::nullopt})
    {
        isReady = showActive(window);
        run.open({});
        isReady = isReady && eventually([this] { return engine.state() != tickwork::GameEngine::State::Starting; });
    }

    template <typename Widget>
    Widget& find(const QString& name) const
    {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            throw std::invalid_argument("the window has no " + name.toStdString());
        return *found;
    }

    void trigger(const QString& action) const { find<QAction>(action).trigger(); }

    /// A real click, near the left end of the widget.
    static bool click(const QWidget& widget, int button = 1)
    {
        const QPoint place = widget.mapToGlobal(QPoint(10, widget.height() / 2)) * widget.devicePixelRatio();
        return xdotool(QString("mousemove %1 %2 click %3 sleep 0.05").arg(place.x()).arg(place.y()).arg(button));
    }

    bool reaches(tickwork::GameEngine::State state) const
    {
        return eventually([&] { return engine.state() == state; });
    }
    void showDock(const QString& name) const
    {
        find<QDockWidget>(name + "-dock").show();
        find<QDockWidget>(name + "-dock").raise();
    }

    static void type(QLineEdit& field, const QString& text)
    {
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    void type(const QString& setting, const QString& text) const { type(*find<QComboBox>(setting).lineEdit(), text); }

    void drop(const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Newer Qt deprecates the QPoint, and older Qt takes nothing else.
        constexpr bool takesPointF = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>;
        QDragEnterEvent enter(std::conditional_t<takesPointF, QPointF, QPoint>(), Qt::CopyAction, &data, Qt::LeftButton,
                              {});
        QDropEvent dropped({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &dropped);
    }

    /// The number that a row of the statistics shows.
    double shown(const QString& label) const
    {
        return find<tickwork::Readout>("statistics").row(label).value.toDouble();
    }

    tickwork::SavedSettings saved;
    tickwork::RunController run;
    tickwork::GameEngine& engine = run.engine();
    tickwork::WorkbenchWindow window;
    bool isReady = false;
};

} // namespace testing
