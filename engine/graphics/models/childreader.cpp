#include "childreader.h"

#include "backgroundjob.h"
#include "modelprotocol.h"
#include "subprocess.h"
#include "system.h"

#include <tickwork/model.h>

#include <QDeadlineTimer>
#include <QStandardPaths>

#include <atomic>

namespace tickwork {

namespace {

std::atomic<bool> usesOwnProgram = false;
std::atomic<const char*> readerOfBuild = nullptr;

/// The worker may lie elsewhere than the Qt libraries and plugins that this program was deployed with.
QProcessEnvironment workerEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QChar separator = QDir::listSeparator();
    environment.insert("PATH", environment.value("PATH") + separator + QFileInfo(os::ownProgram()).path());
    if (QCoreApplication::instance())
        environment.insert("QT_PLUGIN_PATH", QCoreApplication::libraryPaths().join(separator));
    return environment;
}

} // namespace

bool detail::noteModelReader(const char* path)
{
    readerOfBuild = path;
    return true;
}

void ChildReader::useOwnProgram()
{
    usesOwnProgram = true;
}

QString ChildReader::findWorker()
{
    if (usesOwnProgram)
        return os::ownProgram();
    const QString name = QStringLiteral("tickwork-model-reader");
    const QString folder = QFileInfo(os::ownProgram()).path();
    for (const QString& path :
         {QStandardPaths::findExecutable(name, {folder}), QString::fromUtf8(readerOfBuild.load())}) {
        if (QFileInfo::exists(path))
            return path;
    }
    ModelData::refuse(
        tr("the program %1, which reads models, is missing from %2").arg(name, QDir::toNativeSeparators(folder)));
}

ModelData ChildReader::read(const QString& path)
{
    Subprocess worker;
    worker.setProcessEnvironment(workerEnvironment());
    worker.setStandardErrorFile(QProcess::nullDevice());
    worker.launchWorker(findWorker(), {modelprotocol::argument, path});
    const auto check = [deadline = QDeadlineTimer(modelprotocol::longestTime)] {
        if (RunningJob::isCancelled())
            ModelData::refuse(tr("reading was cancelled"));
        if (deadline.hasExpired())
            ModelData::refuse(
                tr("it is past the limit of %1 seconds for reading a model").arg(modelprotocol::longestTime.count()));
    };
    std::uint64_t version = 0;
    if (!worker.receive(std::as_writable_bytes(std::span(&version, 1)), check) || version != modelprotocol::version)
        ModelData::refuse(tr("the model reader %1 cannot run here, or is from another release of Tickwork")
                              .arg(QDir::toNativeSeparators(worker.program())));

    const auto receive = [&](std::span<std::byte> bytes) {
        if (!worker.receive(bytes, check))
            ModelData::refuse(tr("it is damaged or cut short: the model reader crashed on it, or passed its limit of "
                                 "time or memory"));
    };
    std::string error;
    ModelData model;
    modelprotocol::transfer(receive, error, model);
    if (!error.empty())
        throw std::runtime_error(error);
    return model;
}

} // namespace tickwork
