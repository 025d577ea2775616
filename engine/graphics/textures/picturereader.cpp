#include "picturereader.h"

#include <tickwork/texturefile.h>

#include <QFileInfo>
#include <QScopeGuard>

#include <mutex>

namespace tickwork {

namespace {

/// Qt's limit on a picture's memory would refuse an ordinary 8K texture. It is the whole process's, so it is raised
/// only for a picture that needs that, and only while it is read.
QImage readPastQtsLimit(QImageReader& reader)
{
    static std::mutex raising;
    std::unique_lock lock(raising);
    const int usual = QImageReader::allocationLimit();
    const qint64 bytesPerPixel = std::max(QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() / 8, 4);
    const auto megabytes = static_cast<int>(bytesPerPixel * reader.size().width() * reader.size().height() >> 20) + 1;
    if (usual == 0 || megabytes <= usual) {
        lock.unlock();
        return reader.read();
    }
    constexpr int mostMegabytes = 1025;
    QImageReader::setAllocationLimit(std::min(megabytes, std::max(usual, mostMegabytes)));
    const QScopeGuard restore([usual] { QImageReader::setAllocationLimit(usual); });
    return reader.read();
}

} // namespace

QImage PictureReader::read(QImageReader& reader, QString& problem)
{
    if (std::max(reader.size().width(), reader.size().height()) > Texture::maxSide) {
        problem = tr("is past the limit of %1 pixels a side").arg(Texture::maxSide);
        return {};
    }
    QImage image = readPastQtsLimit(reader);
    problem = tr("cannot be read (%1)").arg(reader.errorString());
    return image;
}

std::vector<std::uint8_t> PictureReader::toRgba(QImage image, bool dropsAlpha)
{
    image.convertTo(dropsAlpha ? QImage::Format_RGBX8888 : QImage::Format_RGBA8888);
    return {image.constBits(), image.constBits() + image.sizeInBytes()};
}

TexturePtr loadTexture(const std::filesystem::path& path, Sampling sampling)
{
    QImageReader reader(QFileInfo(path).filePath());
    QString problem;
    QImage image = PictureReader::read(reader, problem);
    if (image.isNull())
        throw std::runtime_error(
            PictureReader::tr("the picture %1 %2").arg(QFileInfo(path).fileName(), problem).toStdString());
    const QSize size = image.size();
    return Texture::create(size.width(), size.height(), PictureReader::toRgba(std::move(image), false), sampling);
}

Parameter textureParameter(std::string name, std::filesystem::path defaultPath, Sampling sampling)
{
    return {.name = std::move(name),
            .kind = Parameter::Kind::File,
            .extensions = {"png", "jpg", "jpeg", "bmp", "gif", "tga", "webp"},
            .load = [sampling](const std::filesystem::path& path) { return LoadResult{loadTexture(path, sampling)}; },
            .defaultPath = std::move(defaultPath)};
}

} // namespace tickwork
