#include "exploredialog.h"

#include "condition.h"
#include "plaintext.h"
#include "runcontroller.h"
#include "searchcoordinator.h"
#include "values.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tickwork {

void ExploreDialog::ask(QWidget& parent, RunController& run)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("Find a bug"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(plainLabel(tr("Plays this game with generated input until it throws, crashes, hangs or shows a NaN. A "
                               "short run that does so then opens, paused just before the failure.")));
    auto* condition = new QLineEdit;
    condition->setPlaceholderText(tr("A watched value, as in: lives < 0"));
    condition->setMinimumWidth(condition->fontMetrics().horizontalAdvance(condition->placeholderText() + "MM"));
    form->addRow(tr("Also &fail if"), condition);
    auto* seconds = new QLineEdit(QString::number(SearchCoordinator::usualSearch / 1s));
    form->addRow(tr("At most, in &seconds"), seconds);
    auto* fromHere = new QCheckBox(tr("Start from the &present tick"));
    form->addRow(fromHere);
    QLabel* problem = plainLabel();
    form->addRow(problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    QStringList conditions;
    Nanos duration{};
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            duration = scaled(1s, Values::number(seconds->text(), 1, 86'400, "s"));
            if (!condition->text().trimmed().isEmpty())
                conditions = {Condition(condition->text()).text};
            dialog.accept();
        } catch (const UserError& error) {
            problem->setText(error.message());
        }
    });
    if (dialog.exec() == QDialog::Accepted)
        run.explore(conditions, duration, fromHere->isChecked());
}

} // namespace tickwork
