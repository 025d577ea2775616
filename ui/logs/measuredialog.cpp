#include "measuredialog.h"

#include "askforfile.h"
#include "measurement.h"
#include "plaintext.h"
#include "sizes.h"
#include "usererror.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace tickwork {

MeasureDialog::MeasureDialog(QWidget* parent)
    : QDialog(parent), m_command(new QLineEdit), m_output(new QLineEdit), m_state(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Measure a program"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_command->setObjectName("command");
    m_command->setPlaceholderText("glxgears -geometry 800x600");
    m_command->setMinimumWidth(digitsWide(*this, 55));
    m_output->setObjectName("output");
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Run"));
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Command"), m_command);
    form->addRow(tr("&Save the log as"), m_output);
    form->addRow(m_state);
    form->addRow(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_command, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QDir folder(lastFolder().isEmpty() ? QDir::homePath() : lastFolder());
        if (!m_output->isModified())
            m_output->setText(folder.filePath(Measurement::suggestedName(QProcess::splitCommand(text))));
    });
    showState(tr(
        "Runs a program while MangoHud or, on Windows, PresentMon logs it. Close the program to see its frame times. "
        "Put an argument that has spaces in double quotes."));
}

MeasureDialog::~MeasureDialog() = default;

void MeasureDialog::showState(const QString& text)
{
    m_state->setText(text);
    for (QWidget* input : std::initializer_list<QWidget*>{m_command, m_output, m_buttons->button(QDialogButtonBox::Ok)})
        input->setEnabled(!m_measurement);
    m_buttons->button(QDialogButtonBox::Cancel)->setText(m_measurement ? tr("Stop the program") : tr("Close"));
}

void MeasureDialog::accept()
{
    if (m_measurement)
        return;
    if (QFileInfo::exists(m_output->text()))
        return showState(tr("%1 exists already. Choose another name.").arg(m_output->text()));
    try {
        m_measurement = Measurement::start(QProcess::splitCommand(m_command->text()), m_output->text(), std::nullopt);
    } catch (const UserError& error) {
        return showState(error.message());
    }
    const auto finish = [this](const QString& problem) {
        m_measurement.reset();
        showState(problem);
        if (problem.isEmpty()) {
            QDialog::accept();
            Q_EMIT measured(m_output->text());
        }
    };
    connect(m_measurement.get(), &Measurement::finished, this, finish, Qt::QueuedConnection);
    showState(tr("Measuring. Close the program, or stop it here, to see its frame times."));
}

void MeasureDialog::reject()
{
    m_measurement ? m_measurement->stop() : QDialog::reject();
}

} // namespace tickwork
