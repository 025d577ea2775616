#pragma once

#include "files.h"

#include <QBuffer>
#include <QImage>

namespace tickwork {

/// As a PNG, whatever the name ends in. Throws a UserError, and then keeps the old file.
inline void savePicture(const QString& path, const QImage& picture)
{
    QBuffer png;
    if (!picture.convertToFormat(QImage::Format_RGB32).save(&png, "PNG"))
        Files::failToWrite(path, Files::tr("there is no picture to save"));
    Files::save(path, png.data());
}

} // namespace tickwork
