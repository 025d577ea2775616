#pragma once

#include <QCoreApplication>
#include <QString>

#include <functional>

class QFile;
class QIODevice;

namespace tickwork {

/// Writing that loses nothing. Each call throws a UserError that names the file and the cause.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// Replaces the file only once `write` has put all of it on the disk; on failure the old one stays.
    static void save(const QString& path, const std::function<void(QIODevice&)>& write);
    static void save(const QString& path, const QByteArray& bytes);
    /// For a file that is written as a run goes. It keeps its contents for now. While it is open, `save` and other runs
    /// refuse it.
    static void openAndClaim(QFile& file);
    /// Fails now if `save` would fail to open the file, so that a long run is not wasted.
    static void checkWritable(const QString& path);
    /// Fails if the system's name for it was not UTF-8, and so could not be kept.
    static void checkName(const QString& path);
    /// A pipe or a device, such as /dev/stdout, which must be written to and not replaced.
    static bool isStream(const QString& path);
    static void writeStandardOutput(const QByteArray& bytes);

    [[noreturn]] static void failToWrite(const QString& path, const QString& cause);
    [[noreturn]] static void failToRead(const QString& path, const QString& cause);
    /// The message that `failToRead` throws.
    static QString cannotRead(const QString& path, const QString& cause);
};

} // namespace tickwork
