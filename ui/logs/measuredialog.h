#pragma once

#include <QDialog>

#include <memory>

class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace tickwork {

class Measurement;

/// Asks for a command, and measures it. It stays open while the program runs, and deletes itself when it closes.
class MeasureDialog : public QDialog {
    Q_OBJECT

public:
    explicit MeasureDialog(QWidget* parent);
    ~MeasureDialog() override;

    /// Starts the program.
    void accept() override;
    /// Asks a running program to end; otherwise closes.
    void reject() override;

Q_SIGNALS:
    void measured(const QString& path);

private:
    void showState(const QString& text);

    QLineEdit* m_command;
    QLineEdit* m_output;
    QLabel* m_state;
    QDialogButtonBox* m_buttons;
    std::unique_ptr<Measurement> m_measurement;
};

} // namespace tickwork
