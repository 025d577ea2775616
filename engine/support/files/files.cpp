#include "files.h"

#include "system.h"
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

/// Windows ends its causes with a full stop, but ours may be followed by more.
QString withoutFullStop(const QString& cause)
{
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

/// Qt puts U+FFFD in place of bytes that are not UTF-8, which makes it the name of another file.
bool hasLostName(const QString& path)
{
    const QFileInfo info(path);
    const auto isLost = [](const QString& name) { return name.contains(QChar::ReplacementCharacter); };
    return !info.exists() &&
           (isLost(info.fileName()) || (isLost(info.absolutePath()) && !QFileInfo::exists(info.absolutePath())));
}

QString lostName()
{
    return Files::tr("its name, or its folder's, is not valid UTF-8; rename it");
}

QString inUse()
{
    return Files::tr("a run is being recorded into it");
}

void checkReplaceable(const QString& path)
{
    Files::checkName(path);
    if (QFile old(path); QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) && !os::claimFile(old))
        Files::failToWrite(path, inUse());
}

} // namespace

bool Files::isStream(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

void Files::failToWrite(const QString& path, const QString& cause)
{
    throw UserError(tr("Cannot write %1: %2").arg(path, withoutFullStop(cause)));
}

QString Files::cannotRead(const QString& path, const QString& cause)
{
    return tr("Cannot read %1: %2").arg(path, hasLostName(path) ? lostName() : cause);
}

void Files::failToRead(const QString& path, const QString& cause)
{
    throw UserError(cannotRead(path, cause));
}

void Files::save(const QString& path, const std::function<void(QIODevice&)>& write)
{
    if (isStream(path)) {
        QFile stream(path);
        writeThrough(stream, path, write);
        return;
    }
    checkReplaceable(path);
    QSaveFile file(path);
    writeThrough(file, path, write);
    if (!file.commit())
        failToWrite(path, file.errorString());
}

void Files::save(const QString& path, const QByteArray& bytes)
{
    save(path, [&](QIODevice& file) { file.write(bytes); });
}

void Files::checkName(const QString& path)
{
    if (hasLostName(path))
        failToWrite(path, lostName());
}

void Files::openAndClaim(QFile& file)
{
    const bool isOrdinary = !isStream(file.fileName());
    if (!file.open((isOrdinary ? QIODevice::ReadWrite : QIODevice::WriteOnly) | QIODevice::Unbuffered))
        failToWrite(file.fileName(), file.errorString());
    if (isOrdinary && !os::claimFile(file))
        failToWrite(file.fileName(), inUse());
}

void Files::checkWritable(const QString& path)
{
    checkReplaceable(path);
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
