#pragma once

#include <tickwork/mesh.h>

#include <QCoreApplication>
#include <QImageReader>

namespace tickwork {

/// Turns pictures into textures, for `loadTexture` and for models.
class PictureReader {
    Q_DECLARE_TR_FUNCTIONS(PictureReader)

public:
    /// Null if it cannot. `problem` then ends the sentence "The texture NAME ...".
    static QImage read(QImageReader& reader, QString& problem);
    static std::vector<std::uint8_t> toRgba(QImage image, bool dropsAlpha);
};

} // namespace tickwork
