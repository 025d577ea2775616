#include "capture.h"

#include "csvsplitter.h"
#include "files.h"
#include "rowcollector.h"
#include "usererror.h"
#include "wording.h"

#include <QFile>
#include <QTextStream>

#include <future>

namespace tickwork {

QString Capture::Stream::title() const
{
    const QString name = process.isEmpty() ? tr("unnamed process") : Wording::printable(process);
    const QString ids = swapChain.isEmpty() ? processId : tr("%1, swap chain %2").arg(processId, swapChain);
    return ids.isEmpty() ? name : tr("%1 (%2)").arg(name, Wording::printable(ids));
}

Capture Capture::open(const QString& path, const Progress& goOn)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Files::failToRead(path, file.errorString());
    try {
        return read(file, goOn);
    } catch (const UserError& error) {
        Files::failToRead(path, error.message());
    }
}

Capture Capture::read(QIODevice& device, const Progress& goOn)
{
    if (device.size() > largestFile)
        throw UserError(tr("it is past the limit of %1 GB for a capture").arg(largestFile >> 30));
    const QString longLine =
        tr("a line, or a quote that is never closed, is past the limit of %1 characters").arg(longestLine);
    QTextStream text(&device);
    QString part = text.read(longestLine);
    if (part.size() == longestLine && !part.contains('\n') && !part.contains('\r'))
        throw UserError(longLine);
    const CaptureLayout layout = CaptureLayout::find(part);
    RowCutter cutter(layout);
    CsvSplitter splitter(layout.separator, cutter);
    RowCollector collector(layout);

    // One part is split here while the numbers of the part before are read on another thread.
    RowBatch batch;
    std::future<void> collecting;
    std::size_t rows = 0;
    const auto collect = [&] {
        if (collecting.valid())
            collecting.get();
        cutter.exchange(batch);
        rows += batch.rows.size();
        collecting = std::async(std::launch::async, [&] { collector.add(batch); });
    };
    for (part.remove(0, layout.rowsStart); !part.isEmpty(); part = text.read(longestLine)) {
        const bool isWhole = part.size() >= longestLine;
        // A part must not end between the halves of one character.
        if (part.back().isHighSurrogate())
            part += text.read(1);
        const QByteArray bytes = part.toUtf8();
        splitter.feed({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        if (!cutter.takeRowsEnded() && isWhole)
            throw UserError(longLine);
        collect();
        const double done =
            device.isSequential() ? 0 : static_cast<double>(device.pos()) / static_cast<double>(device.size());
        // Judged early from the rows so far, so that a file that is far too long is refused at once.
        if (rows > mostRows || (done > 0 && static_cast<double>(rows) / done > 1.2 * mostRows))
            throw UserError(tr("it is past the limit of %1 rows").arg(mostRows));
        if (goOn && !goOn(done))
            throw UserError(tr("reading was cancelled"));
    }
    cutter.expectCutRow();
    splitter.finish();
    collect();
    collecting.get();

    Capture capture = collector.finish();
    if (capture.streams.empty())
        throw UserError(tr("none of its %1 rows has a frame time").arg(rows));
    const auto rank = [](const Stream& stream) {
        return std::pair(stream.process.compare("dwm.exe", Qt::CaseInsensitive) != 0, stream.trace.frames.size());
    };
    std::stable_sort(capture.streams.begin(), capture.streams.end(),
                     [&](const Stream& a, const Stream& b) { return rank(a) > rank(b); });
    return capture;
}

const Capture::Stream* Capture::find(const QString& nameOrId) const
{
    for (const Stream& stream : streams) {
        const auto isNamed = [&](const QString& name) {
            return stream.process.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (nameOrId.isEmpty() || stream.processId == nameOrId || isNamed(nameOrId) || isNamed(nameOrId + ".exe") ||
            stream.swapChain.compare(nameOrId, Qt::CaseInsensitive) == 0)
            return &stream;
    }
    return nullptr;
}

} // namespace tickwork
