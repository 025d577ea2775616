#pragma once

#include <tickwork/rate.h>

#include <QCoreApplication>
#include <QImage>

#include <memory>

namespace tickwork {

/// Where a video's frames go. Each call throws a UserError. One that is destroyed before `finish` leaves no file.
class FrameSink {
    Q_DECLARE_TR_FUNCTIONS(FrameSink)

public:
    enum class Format { Mp4, Gif, Pngs };
    /// Throws a UsageError for an ending that is none of these.
    static Format formatOf(const QString& path);
    static std::unique_ptr<FrameSink> open(const QString& path, QSize size, Rate fps);

    virtual ~FrameSink() = default;
    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

} // namespace tickwork
