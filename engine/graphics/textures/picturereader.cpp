#include "picturereader.h"

#include <tickwork/texturefile.h>

#include <QFileInfo>

namespace tickwork {

QImage PictureReader::read(QImageReader& reader, QString& problem)
{
    if (std::max(reader.size().width(), reader.size().height()) > Texture::maxSide) {
        problem = tr("is past the limit of %1 pixels a side").arg(Texture::maxSide);
        return {};
    }
    // Qt's own limit would refuse an ordinary 8K texture.
    constexpr int largestMegabytes = 1025;
    if (QImageReader::allocationLimit() != 0)
        QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), largestMegabytes));
    QImage image = reader.read();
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
