#include "framesink.h"

#include "backgroundjob.h"
#include "files.h"
#include "subprocess.h"
#include "usererror.h"

#include <QDir>
#include <QStandardPaths>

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

/// The best encoder for MP4 that this ffmpeg has, with its options. Fedora's, for one, has no x264.
QString mp4Encoder(const QString& listed)
{
    if (listed.contains(" libx264 "))
        return "libx264 -crf 18";
    return listed.contains(" libopenh264 ") ? "libopenh264 -b:v 12M" : "mpeg4 -q:v 2";
}

/// Pipes the frames to ffmpeg. Its files lie in a folder beside the output, which is replaced only at the end.
class Encoder : public FrameSink {
public:
    Encoder(const QString& path, QSize size, Rate fps)
        : m_path(path), m_isGif(formatOf(path) == Format::Gif), m_ffmpeg(QFileInfo(path).absoluteFilePath())
    {
        const QString input = QStringLiteral("-f rawvideo -pix_fmt rgb0 -s %1x%2 -framerate %3/%4 -i - ")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(fps.numerator())
                                  .arg(fps.denominator());
        if (m_isGif) {
            start(input + "-c:v ffv1 frames.nut");
            return;
        }
        start("-encoders");
        awaitEnd();
        // Half-resolution colour plays everywhere, but needs even sides, so an odd one gets a black line. From version
        // 7, ffmpeg takes the colour tags from the frames, and before that from its options.
        start(input +
              "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
              "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
              "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart -c:v " +
              mp4Encoder(m_ffmpeg.readAllStandardOutput()) + " out.mp4");
    }

    void add(const QImage& frame) override
    {
        m_ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0 && isStillWanted())
            m_ffmpeg.waitForBytesWritten(100);
        if (m_ffmpeg.state() != QProcess::Running)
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
        QFile made(m_ffmpeg.folder().filePath(m_isGif ? "out.gif" : "out.mp4"));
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
        m_ffmpeg.setWorkingDirectory(m_ffmpeg.folder().path());
        if (!m_ffmpeg.launch("ffmpeg", ("-v error " + arguments).split(' ')))
            Files::failToWrite(m_path, "ffmpeg: " + m_ffmpeg.errorString());
    }

    /// Whether ffmpeg is running. Throws if the job has been cancelled, so that one that is stuck holds nobody up.
    bool isStillWanted() const
    {
        if (RunningJob::isCancelled())
            throw UserError(FrameSink::tr("The video was cancelled."));
        return m_ffmpeg.state() != QProcess::NotRunning;
    }

    void awaitEnd()
    {
        while (isStillWanted())
            m_ffmpeg.waitForFinished(100);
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
    Subprocess m_ffmpeg;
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
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
        Files::failToWrite(
            path, tr("MP4 and GIF need the program ffmpeg, which is missing. Install it, or give a folder for PNGs"));
    Files::checkWritable(path);
    return std::make_unique<Encoder>(path, size, fps);
}

} // namespace tickwork
