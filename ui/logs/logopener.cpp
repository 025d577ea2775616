#include "logopener.h"

#include "progressjob.h"

#include <QInputDialog>

#include <variant>

namespace tickwork {

namespace {

/// A job passes on only the text of an exception, so a question comes back as a result.
using LogOrQuestion = std::variant<LoggedRun, UnclearLog>;

LogOrQuestion readOrAsk(const QString& path, const QString& process, const ReadOptions& options, const GoOn& goOn)
{
    try {
        const auto log = std::make_shared<const Log>(Log::open(path, options, goOn));
        const Log::Stream* same = log->find(process);
        return LoggedRun(runNames({path}).front(), log, same ? *same : log->streams.front());
    } catch (const UnclearLog& question) {
        return question;
    }
}

} // namespace

void openLog(QWidget& parent, const QString& path, const QString& process, const std::function<void(LoggedRun)>& done,
             const std::function<void(const QString&)>& failed, const ReadOptions& options)
{
    const auto ask = [=, &parent](const UnclearLog& question) {
        const bool asksUnit = question.asks == UnclearLog::Asks::Unit;
        auto* dialog = new QInputDialog(&parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(runNames({path}).front());
        dialog->setLabelText(asksUnit ? Log::tr("This log does not give its unit. Its times are in:")
                                      : Log::tr("Which column holds the frame times, or the frames' timestamps?"));
        dialog->setComboBoxItems(question.choices);
        QObject::connect(dialog, &QDialog::rejected, &parent, [=] { failed(question.message()); });
        QObject::connect(dialog, &QInputDialog::textValueSelected, &parent, [=, &parent](const QString& choice) {
            openLog(parent, path, process, done, failed,
                    asksUnit ? ReadOptions{options.column, TimeUnit::named(choice)} : ReadOptions{choice});
        });
        dialog->open();
    };
    showProgress(parent, Log::tr("Reading %1…").arg(path),
                 watchJob(
                     parent, runInBackground([=](const GoOn& goOn) { return readOrAsk(path, process, options, goOn); }),
                     [=](LogOrQuestion result) {
                         if (const auto* question = std::get_if<UnclearLog>(&result))
                             ask(*question);
                         else
                             done(std::get<LoggedRun>(std::move(result)));
                     },
                     failed));
}

} // namespace tickwork
