#pragma once

#include "backgroundjob.h"
#include "plaintext.h"

#include <QProgressDialog>

namespace tickwork {

/// If a job from `watchJob` takes more than a moment, a dialog shows its progress and can cancel it.
inline void showProgress(QWidget& parent, const QString& text, QFutureWatcherBase& job)
{
    auto* dialog = new QProgressDialog(&parent);
    dialog->setLabel(plainLabel(text));
    dialog->setMinimumDuration(400);
    dialog->setMaximum(jobSteps);
    dialog->setAutoReset(false);
    dialog->setValue(0);
    QObject::connect(&job, &QFutureWatcherBase::progressValueChanged, dialog, &QProgressDialog::setValue);
    QObject::connect(dialog, &QProgressDialog::canceled, &job, [&job] { delete &job; });
    QObject::connect(&job, &QObject::destroyed, dialog, [dialog] {
        dialog->reset();
        dialog->deleteLater();
    });
}

} // namespace tickwork
