#include "playerwindow.h"

#include "language.h"
#include "messagebar.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace tickwork {

PlayerWindow::PlayerWindow(RunController& run, ViewKind kind, std::optional<QSize> size)
    : m_view(new ViewHost(run.engine(), kind))
{
    const GameEngine& engine = run.engine();
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(m_view);
    resize(size.value_or(m_view->sizeHint()));
    m_view->setFocus();
    const auto showTitle = [this, &engine] {
        setWindowTitle(Language::ofGameText(engine.game().title).replace("[*]", "[*][*]"));
    };
    connect(&run.control(), &EngineControl::gameChanged, this, showTitle);
    showTitle();

    // Warnings are for the developer, and go to standard error alone. A game that has stopped or hangs must say so.
    auto* messages = new MessageBar(*m_view);
    messages->setParent(this);
    const auto showProblem = [this, messages, &control = run.control()] {
        if (std::exchange(m_problem, control.problem()) == control.problem())
            return;
        messages->dismiss();
        if (m_problem.isEmpty())
            return;
        messages->add(m_problem);
        messages->offerRestart(true);
    };
    connect(&engine, &GameEngine::statsUpdated, this, showProblem);
    connect(&engine, &GameEngine::failed, this, showProblem);
    connect(messages, &MessageBar::restartRequested, this, [this, messages, &run] {
        messages->dismiss();
        m_problem.clear();
        m_view->setFocus();
        run.restart();
    });
}

/// Only the keys that the game has not claimed come here.
void PlayerWindow::keyPressEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen())))
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    else
        QWidget::keyPressEvent(event);
}

void PlayerWindow::closeEvent(QCloseEvent* event)
{
    QWidget::closeEvent(event);
    Q_EMIT closed();
}

} // namespace tickwork
