#include "parameterfile.h"

#include "backgroundjob.h"
#include "files.h"
#include "hasher.h"

#include <QFile>
#include <QFileInfo>

namespace tickwork {

std::uint64_t hashFile(QFile& file)
{
    constexpr qint64 blockSize = 1 << 20;
    std::uint64_t hash = 0;
    for (QByteArray block = file.read(blockSize); !block.isEmpty(); block = file.read(blockSize))
        hash = hashValues(std::span<const char>(block.constData(), static_cast<std::size_t>(block.size())), hash);
    return hash;
}

std::shared_ptr<const LoadedFile> loadParameterFile(const Parameter& parameter, const QString& path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        Files::failToRead(path, Files::tr("it is not an ordinary file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Files::failToRead(path, file.errorString());

    LoadedFile loaded{info.absoluteFilePath().toStdString()};
    try {
        loaded.result = parameter.load(info.filesystemAbsoluteFilePath());
    } catch (const std::exception& error) {
        Files::failToRead(path, QString::fromUtf8(error.what()));
    }
    loaded.hash = hashFile(file);
    loaded.size = file.size();
    return std::make_shared<const LoadedFile>(std::move(loaded));
}

QFuture<std::shared_ptr<const LoadedFile>> loadParameterFileInBackground(const Parameter& parameter,
                                                                         const QString& path)
{
    return runInBackground([parameter, path](const GoOn&) { return loadParameterFile(parameter, path); });
}

void loadDefaultFiles(const std::vector<Parameter>& declared, std::vector<ParameterValue>& values)
{
    for (std::size_t i = 0; i < declared.size(); ++i) {
        if (declared[i].load && !declared[i].defaultPath.empty() && !values[i].file)
            values[i].file = loadParameterFile(declared[i], QFileInfo(declared[i].defaultPath).filePath());
    }
}

} // namespace tickwork
