#pragma once

#include <QObject>

class QKeyEvent;
class QMainWindow;

namespace tickwork {

/// Keeps the controls around a game from taking input that was not meant for them. It watches the whole application.
class FocusKeeper : public QObject {
public:
    FocusKeeper(QMainWindow& window, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void returnFocusAfterClick(const QWidget& clicked);
    static bool triggerByPlace(const QWidget& receiver, const QKeyEvent& key);

    QMainWindow& m_window;
    QWidget& m_view;
};

} // namespace tickwork
