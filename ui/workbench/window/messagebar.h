#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace tickwork {

/// Tells of failures, warnings and results, without stopping the user as a dialog would. It takes its room from the
/// foot of the view, whose sibling it must be, so that the rest of the window stays as it is.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget& view);

    /// The newest few stay until they are dismissed.
    void add(const QString& message);
    /// Of a value that the user typed. It stays only until the next value.
    void addRefusal(const QString& message);
    void withdrawRefusal();
    void offerRestart(bool offered);
    bool offersRestart() const;
    void dismiss();
    QString text() const { return m_messages.join('\n'); }

Q_SIGNALS:
    void restartRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToView();

    QWidget& m_view;
    QStringList m_messages;
    QString m_refusal;
    int m_pushedOut = 0;
    QLabel* m_icon;
    QLabel* m_label;
    QPushButton* m_restart;
};

} // namespace tickwork
