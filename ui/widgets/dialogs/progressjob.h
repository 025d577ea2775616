#pragma once

#include "backgroundjob.h"
#include "plaintext.h"

#include <QProgressDialog>

namespace tickwork {

/// Waits for a job. If it takes more than a moment, a dialog shows its progress and can cancel it.
/// Neither `done` nor `failed` is called after a cancel, or once `parent` is gone.
template <typename Result>
void showProgress(QWidget& parent, const QString& text, const QFuture<Result>& job,
                  const std::type_identity_t<std::function<void(Result)>>& done,
                  const std::function<void(const QString&)>& failed)
{
    struct Dialog : QProgressDialog {
        using QProgressDialog::QProgressDialog;
        void end()
        {
            watcher.reset();
            reset();
            deleteLater();
        }
        std::optional<JobWatcher<Result>> watcher;
    };
    auto* dialog = new Dialog(&parent);
    dialog->setLabel(plainLabel(text));
    dialog->setMinimumDuration(400);
    dialog->setMaximum(jobSteps);
    dialog->setAutoReset(false);
    dialog->setValue(0);
    dialog->watcher.emplace(
        job,
        [dialog, done](Result result) {
            dialog->end();
            done(std::move(result));
        },
        [dialog, failed](const QString& message) {
            dialog->end();
            failed(message);
        });
    QObject::connect(&*dialog->watcher, &QFutureWatcherBase::progressValueChanged, dialog, &QProgressDialog::setValue);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [dialog] { dialog->end(); });
}

} // namespace tickwork
