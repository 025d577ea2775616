#include "logtext.h"

#include <QIODevice>

namespace tickwork {

namespace {

/// The length up to the last line break that is not inside quotes. If a stray quote leaves none, any line break will
/// do.
qsizetype lengthOfWholeLines(const QByteArray& text)
{
    const auto afterLastBreak = [&](qsizetype length) {
        return static_cast<qsizetype>(
            std::string_view(text.constData(), static_cast<std::size_t>(length)).find_last_of("\r\n") + 1);
    };
    const qsizetype last = afterLastBreak(text.size());
    qsizetype end = last;
    for (qsizetype quotes = text.contains('"') ? QByteArrayView(text).first(end).count('"') : 0; quotes % 2 != 0;) {
        const qsizetype earlier = afterLastBreak(end - 1);
        quotes -= QByteArrayView(text).sliced(earlier, end - earlier).count('"');
        end = earlier;
    }
    return end > 0 ? end : last;
}

} // namespace

LogText::LogText(QIODevice& device, Log::Progress goOn) : m_device(device), m_text(&device), m_goOn(std::move(goOn))
{
    if (device.size() > Log::largestFile)
        throw UserError(Log::tr("it is past the limit of %1 GB for a log").arg(Log::largestFile >> 30));
    m_start = m_text.read(Log::longestLine);
}

QByteArray LogText::nextPart()
{
    const double done = m_device.isSequential() ? 0
                                                : static_cast<double>(m_device.pos()) /
                                                      static_cast<double>(std::max<qint64>(m_device.size(), 1));
    if (m_goOn && !m_goOn(done))
        throw UserError(Log::tr("reading was cancelled"));
    QString part = m_start.isEmpty() ? m_text.read(Log::longestLine) : std::exchange(m_start, {});
    // A part must not end between the halves of one character.
    if (!part.isEmpty() && part.back().isHighSurrogate())
        part += m_text.read(1);
    return part.toUtf8();
}

QByteArray LogText::nextLines()
{
    QByteArray text = std::exchange(m_unfinishedLine, {});
    for (QByteArray part = nextPart(); !part.isEmpty(); part = nextPart()) {
        text += part;
        if (const qsizetype length = lengthOfWholeLines(text); length > 0 && !m_text.atEnd()) {
            m_unfinishedLine = text.sliced(length);
            text.truncate(length);
            break;
        }
        if (text.size() >= Log::longestLine && !m_text.atEnd())
            refuseLongLine();
    }
    return text;
}

void LogText::checkRowsSoFar(std::size_t rows, qint64 bytesTheyFill) const
{
    checkRows(rows);
    // UTF-16 takes two bytes for each that the rows fill.
    const double size = static_cast<double>(m_device.size()) / (m_text.encoding() == QStringConverter::Utf8 ? 1 : 2);
    if (!m_device.isSequential() && bytesTheyFill > 0)
        checkRows(
            static_cast<std::size_t>(static_cast<double>(rows) * size / static_cast<double>(bytesTheyFill) / 1.2));
}

void LogText::checkRows(std::size_t rows)
{
    if (rows > Log::mostRows)
        throw UserError(Log::tr("it is past the limit of %1 rows").arg(Log::mostRows));
}

void LogText::checkStreams(std::size_t streams)
{
    if (streams > Log::mostStreams)
        throw UserError(Log::tr("it is past the limit of %1 processes and swap chains").arg(Log::mostStreams));
}

void LogText::refuseLongLine()
{
    throw UserError(Log::tr("a line is past the limit of %1 characters").arg(Log::longestLine));
}

} // namespace tickwork
