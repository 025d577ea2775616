#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace tickwork {

/// Tells of failures, warnings and results above the view, without stopping the user as a dialog would.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    /// The newest few stay until they are dismissed.
    void add(const QString& message);
    void offerRestart(bool offered);
    void dismiss();
    QString text() const { return m_messages.join('\n'); }

Q_SIGNALS:
    void restartRequested();

private:
    QStringList m_messages;
    QLabel* m_label;
    QPushButton* m_restart;
};

} // namespace tickwork
