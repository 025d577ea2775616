#include "framesink.h"

#include "files.h"
#include "usererror.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace tickwork {

namespace {

class PngFolder : public FrameSink {
public:
    explicit PngFolder(const QString& path) : m_folder(path), m_isNew(!m_folder.exists())
    {
        if (!m_folder.entryList({"frame-*.png"}).isEmpty())
            Files::failToWrite(path, FrameSink::tr("it holds frames already"));
        Files::checkName(path);
        if (!QDir().mkpath(path))
            Files::failToWrite(path, FrameSink::tr("the folder cannot be made"));
    }

    ~PngFolder() override
    {
        if (m_isFinished)
            return;
        for (; m_count > 0; --m_count)
            QFile::remove(lastPath());
        if (m_isNew)
            QDir().rmdir(m_folder.path());
    }

    void add(const QImage& frame) override
    {
        ++m_count;
        QFile file(lastPath());
        if (!file.open(QIODevice::WriteOnly) || !frame.save(&file, "PNG") || !file.flush())
            Files::failToWrite(file.fileName(), file.errorString());
    }

    void finish() override { m_isFinished = true; }

private:
    QString lastPath() const
    {
        return m_folder.filePath(QStringLiteral("frame-%1.png").arg(m_count, 6, 10, QChar('0')));
    }

    QDir m_folder;
    bool m_isNew;
    std::int64_t m_count = 0;
    bool m_isFinished = false;
};

/// Pipes the frames to ffmpeg. Its files lie in a folder beside the output, which is replaced only at the end.
class Encoder : public FrameSink {
public:
    Encoder(const QString& path, QSize size, Rate fps)
        : m_path(path), m_isGif(formatOf(path) == Format::Gif), m_work(QFileInfo(path).absoluteFilePath() + "-XXXXXX")
    {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            Files::failToWrite(
                path,
                FrameSink::tr(
                    "MP4 and GIF need the program ffmpeg, which is missing. Install it, or give a folder for PNGs"));
        Files::checkWritable(path);
        if (!m_work.isValid())
            Files::failToWrite(path, m_work.errorString());
        const QString input = QStringLiteral("-f rawvideo -pix_fmt rgb0 -s %1x%2 -framerate %3/%4 -i - ")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(fps.numerator())
                                  .arg(fps.denominator());
        // Half-resolution colour plays everywhere, but needs even sides.
        const bool isEven = size.width() % 2 == 0 && size.height() % 2 == 0;
        start(input + (m_isGif ? QString("-c:v ffv1 frames.nut")
                               : QString("-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 "
                                         "-color_trc iec61966-2-1 "
                                         "-crf 18 -movflags +faststart -pix_fmt %1 out.mp4")
                                     .arg(isEven ? "yuv420p" : "yuv444p")));
    }

    ~Encoder() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    void add(const QImage& frame) override
    {
        m_ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(-1)) {
        }
        if (m_ffmpeg.state() != QProcess::Running || m_ffmpeg.bytesToWrite() > 0)
            fail();
    }

    void finish() override
    {
        m_ffmpeg.closeWriteChannel();
        awaitEnd();
        // In one pass, ffmpeg would hold every frame in memory until it had chosen the colours.
        if (m_isGif) {
            start("-i frames.nut -vf palettegen palette.png");
            awaitEnd();
            start("-i frames.nut -i palette.png -lavfi paletteuse=dither=none:diff_mode=rectangle out.gif");
            awaitEnd();
        }
        QFile made(m_work.filePath(m_isGif ? "out.gif" : "out.mp4"));
        if (!made.open(QIODevice::ReadOnly))
            fail();
        Files::save(m_path, [&](QIODevice& file) {
            while (!made.atEnd())
                file.write(made.read(1 << 20));
        });
    }

private:
    void start(const QString& arguments)
    {
        m_ffmpeg.setWorkingDirectory(m_work.path());
        m_ffmpeg.start("ffmpeg", ("-v error " + arguments).split(' '));
        if (!m_ffmpeg.waitForStarted())
            Files::failToWrite(m_path, "ffmpeg: " + m_ffmpeg.errorString());
    }

    void awaitEnd()
    {
        m_ffmpeg.waitForFinished(-1);
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
            fail();
    }

    [[noreturn]] void fail()
    {
        m_ffmpeg.waitForFinished(2000);
        const QString said = QString::fromUtf8(m_ffmpeg.readAllStandardError()).trimmed().left(500);
        Files::failToWrite(m_path, "ffmpeg: " + (said.isEmpty() ? m_ffmpeg.errorString() : said));
    }

    QString m_path;
    bool m_isGif;
    QTemporaryDir m_work;
    QProcess m_ffmpeg;
};

} // namespace

FrameSink::Format FrameSink::formatOf(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!path.isEmpty() && (ending.isEmpty() || QFileInfo(path).isDir()))
        return Format::Pngs;
    if (ending != "mp4" && ending != "gif")
        throw UsageError(tr("\"%1\" is not an .mp4, a .gif or a folder for PNGs").arg(path));
    return ending == "gif" ? Format::Gif : Format::Mp4;
}

std::unique_ptr<FrameSink> FrameSink::open(const QString& path, QSize size, Rate fps)
{
    if (formatOf(path) == Format::Pngs)
        return std::make_unique<PngFolder>(path);
    return std::make_unique<Encoder>(path, size, fps);
}

} // namespace tickwork
