#include "measurement.h"

#include "files.h"
#include "log.h"
#include "mangohudmeasurement.h"
#include "presentmonmeasurement.h"
#include "usererror.h"

#include <QDateTime>
#include <QOperatingSystemVersion>
#include <QStandardPaths>

namespace tickwork {

std::unique_ptr<Measurement> Measurement::start(const QStringList& command, const QString& outputPath,
                                                std::optional<int> duration)
{
    Log::checkBuiltWithReaders();
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        return std::make_unique<PresentMonMeasurement>(command, outputPath, duration);
    return std::make_unique<MangoHudMeasurement>(command, outputPath, duration);
}

QString Measurement::suggestedName(const QStringList& command)
{
    const QString program = QFileInfo(command.value(0)).fileName().section('.', 0, 0, QString::SectionSkipEmpty);
    return (program.isEmpty() ? "frames" : program) + QDateTime::currentDateTime().toString("_yyyy-MM-dd_HH-mm-ss") +
           ".csv";
}

QString Measurement::checkCommand(const QStringList& command, const QString& outputPath)
{
    const QString program = QDir::fromNativeSeparators(command.value(0));
    // Windows also looks for a bare name in the present folder.
    const bool isPath =
        program.contains('/') || (program.endsWith(".exe", Qt::CaseInsensitive) && QFileInfo::exists(program));
    QString found = QStandardPaths::findExecutable(isPath ? QFileInfo(program).absoluteFilePath() : program);
    if (found.isEmpty())
        throw UserError(tr("There is no program \"%1\" to run.").arg(command.value(0)));
    // A script or a data file that the command names is as easily lost as the program.
    for (const QString& part : command + QStringList{found}) {
        if (QFileInfo::exists(part) && QFileInfo(part) == QFileInfo(outputPath))
            throw UsageError(tr("The log would overwrite %1, which the command uses.").arg(part));
    }
    Files::checkWritable(outputPath);
    return found;
}

} // namespace tickwork
