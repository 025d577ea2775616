#include "files.h"

#include "usererror.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace tickwork {

namespace {

void writeThrough(QFileDevice& file, const QString& path, const std::function<void(QIODevice&)>& write)
{
    if (file.isOpen() || file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.error() == QFileDevice::NoError && file.flush())
            return;
    }
    Files::failToWrite(path, file.errorString());
}

} // namespace

bool Files::isStream(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

void Files::failToWrite(const QString& path, const QString& cause)
{
    throw UserError(tr("Cannot write %1: %2").arg(path, cause));
}

void Files::failToRead(const QString& path, const QString& cause)
{
    throw UserError(tr("Cannot read %1: %2").arg(path, cause));
}

void Files::save(const QString& path, const std::function<void(QIODevice&)>& write)
{
    if (isStream(path)) {
        QFile stream(path);
        writeThrough(stream, path, write);
        return;
    }
    QSaveFile file(path);
    writeThrough(file, path, write);
    if (!file.commit())
        failToWrite(path, file.errorString());
}

void Files::save(const QString& path, const QByteArray& bytes)
{
    save(path, [&](QIODevice& file) { file.write(bytes); });
}

void Files::checkWritable(const QString& path)
{
    QSaveFile file(path);
    if (!isStream(path) && !file.open(QIODevice::WriteOnly))
        failToWrite(path, file.errorString());
}

void Files::writeStandardOutput(const QByteArray& bytes)
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly))
        failToWrite(tr("standard output"), output.errorString());
    writeThrough(output, tr("standard output"), [&](QIODevice& file) { file.write(bytes); });
}

} // namespace tickwork
