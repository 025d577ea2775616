#include "analysisjson.h"
#include "commands.h"
#include "failif.h"
#include "files.h"
#include "logoptions.h"
#include "logreport.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace tickwork {

int analyzeCommand(const Invocation& invocation)
{
    CommandLine line(invocation, CommandLine::tr("analyze FILE... [options]"),
                     CommandLine::tr("Gives the figures and findings of frame-time logs, and compares several. It "
                                     "reads those of PresentMon, CapFrameX, OCAT, "
                                     "FrameView, MangoHud, FRAPS and MSI Afterburner, and a program's own."));
    LogOptions::addTo(line);
    line.add("json", {}, CommandLine::tr("Print JSON."));
    line.add("html", "FILE", CommandLine::tr("Also save a report with charts, as one web page."));
    line.add("fail-if", "KEY<VALUE",
             CommandLine::tr(
                 "Exit with 1 if this holds, as in 'low_1_percent.by_mean<50' or 'findings>0'; may be repeated."));
    if (!line.parse(1, std::numeric_limits<qsizetype>::max()))
        return Success;
    const LogOptions options(line);
    std::vector<FailIf> checks;
    for (const QString& condition : line.texts("fail-if"))
        checks.emplace_back(condition);
    const QString page = line.text("html");
    if (line.has("html")) {
        if (page.isEmpty() || page == "-")
            throw UsageError(CommandLine::tr("--html needs a file's name"));
        if (const QStringList files = line.files(); std::any_of(files.begin(), files.end(), [&](const QString& file) {
                return QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(page);
            }))
            throw UsageError(CommandLine::tr("--html would overwrite the log %1").arg(page));
        Files::checkWritable(page);
    }

    const QStringList names = runNames(line.files());
    std::vector<LoggedRun> runs;
    QJsonArray objects;
    QStringList failures;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const auto log = std::make_shared<const Log>(options.open(line.files().at(i)));
        const Log::Stream& stream = options.streamOf(*log, runs.empty() ? QString() : runs.front().stream->process);
        const QJsonObject json = analysisJson(runs.emplace_back(names[i], log, stream));
        objects.append(json);
        for (const FailIf& check : checks) {
            if (const std::optional<QString> failure = check.failure(json))
                failures << (names.size() > 1 ? names[i] + ": " + *failure : *failure);
        }
    }

    if (line.has("html"))
        Files::save(page, LogReport::html(runs));
    const QJsonObject json = runs.size() == 1 ? objects.first().toObject() : QJsonObject{{"runs", objects}};
    Files::writeStandardOutput(line.has("json") ? QJsonDocument(json).toJson() : LogReport::text(runs).toUtf8());
    for (const QString& failure : failures)
        invocation.complain(failure);
    return failures.isEmpty() ? Success : Failure;
}

} // namespace tickwork
