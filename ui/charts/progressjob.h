#pragma once

#include "backgroundjob.h"
#include "plaintext.h"

#include <QProgressDialog>
#include <QTimer>

namespace tickwork {

/// Does `work` off the GUI thread. If it takes more than a moment, a dialog shows its progress and can cancel it.
/// Neither `done` nor `failed` is called after a cancel, or once `parent` is gone.
template <typename Result>
void runWithProgress(QWidget& parent, const QString& text, std::function<Result(JobProgress&)> work,
                     const std::function<void(Result)>& done, const std::function<void(const QString&)>& failed)
{
    struct Dialog : QProgressDialog {
        using QProgressDialog::QProgressDialog;
        void end()
        {
            job.reset();
            timer.stop();
            reset();
            deleteLater();
        }
        std::optional<BackgroundJob<Result>> job;
        QTimer timer;
    };
    auto* dialog = new Dialog(&parent);
    dialog->setLabel(plainLabel(text));
    dialog->setMinimumDuration(400);
    dialog->setValue(0);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [dialog] { dialog->end(); });
    dialog->timer.callOnTimeout([dialog] { dialog->setValue(static_cast<int>(dialog->job->progress() * 99)); });
    dialog->timer.start(100);
    dialog->job.emplace(
        std::move(work),
        [dialog, done](Result result) {
            dialog->end();
            done(std::move(result));
        },
        [dialog, failed](const QString& message) {
            dialog->end();
            failed(message);
        });
}

} // namespace tickwork
