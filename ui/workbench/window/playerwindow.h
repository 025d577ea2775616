#pragma once

#include "runcontroller.h"
#include "viewhost.h"

namespace tickwork {

/// The window that a game's players get: the view, and nothing with which to tune or steer the loop.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    PlayerWindow(RunController& run, ViewKind kind, std::optional<QSize> size);

    ViewHost& view() const { return *m_view; }

Q_SIGNALS:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    ViewHost* m_view;
    /// The one that was last shown.
    QString m_problem;
};

} // namespace tickwork
